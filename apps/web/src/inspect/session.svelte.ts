import type { RoundEvent } from '@soft17/round';
import { InputError, type Rules, rulesKey } from '@soft17/rules';
import { newSeed } from '../seed.ts';
import type { LiveRound } from '../watched.svelte.ts';
import { pathOf, transitionById } from './model/chart.ts';
import { type Example, roundOfExample } from './model/examples.ts';
import { dealtOn, emptyRound, SANDBOX_BET, underRules } from './model/sandbox.ts';
import { partsOf } from './model/timeline.ts';
import { PACES, Playback } from './playback.svelte.ts';
import { reachOf } from './reaches.ts';

const FREE_MODE = 'Your round in free mode';

/** The inspector's page: a playback that the user can branch from, and the part that they have selected. */
export class Session extends Playback {
  /** Where the round came from. */
  title = $state('');
  selected = $state<string>();
  /** Whether the table waits for the user to name each card. */
  choosesCards = $state(false);
  /** Said in place of the step's story, until the step changes. */
  #notice = $state.raw<{ text: string; failed: boolean; step: unknown }>();

  readonly following = $derived(this.title === FREE_MODE);

  get notice() {
    return this.#notice?.step === this.step ? this.#notice : undefined;
  }

  say(text: string, failed = false): void {
    this.pause();
    this.#notice = { text, failed, step: this.step };
  }

  override follow(live: LiveRound): void {
    this.title = FREE_MODE;
    super.follow(live);
  }

  /** Shows a round, paused at its start. */
  open(title: string, round: LiveRound): void {
    this.title = title;
    this.selected = undefined;
    this.load(round, 0);
  }

  watch(example: Example, rules?: Rules): void {
    const round = roundOfExample(example);
    this.open(`Example: ${example.name}`, rules ? underRules(round, rules) : round);
    this.catchUp(PACES.reading);
  }

  /** Opens a round that someone shared, at its end. If it cannot be read, says why and changes nothing. */
  receive(subject: 'link' | 'record', read: () => LiveRound | undefined): void {
    try {
      const round = read();
      if (!round) return;
      this.open(`Round from a ${subject}`, round);
      this.seek(this.last);
    } catch (error) {
      this.refuse(subject, error);
    }
  }

  refuse(subject: string, error: unknown): void {
    if (!(error instanceof InputError)) throw error;
    this.say(`That ${subject} was not opened: ${error.message}`, true);
  }

  deal(): void {
    this.open('Sandbox', emptyRound(this.round.rules));
    this.send(SANDBOX_BET);
  }

  /** Branches from the step that is shown: what came after it is dropped, and this event comes instead. */
  send(event: RoundEvent): void {
    const round = { ...this.round, events: [...this.round.events.slice(0, this.step.sent), event] };
    const from = this.steps.findLastIndex(({ sent }) => sent === this.step.sent);
    this.#branch(round, from + 1);
    this.catchUp(PACES.quick);
  }

  /** Deals any card that the end of the round is waiting for, unless the user is choosing them. */
  dealOn(): void {
    if (this.choosesCards || !this.steps[this.last].snapshot.hasTag('needsCard')) return;
    this.#branch(this.round, this.last);
    this.catchUp(PACES.quick);
  }

  changeRules(rules: Rules): void {
    if (rulesKey(rules) === rulesKey(this.round.rules)) return;
    this.#branch(underRules(this.round, rules), Infinity);
  }

  /** Plays a shortest round that reaches a state or transition under these rules, and stops there. */
  visit(id: string, rules: Rules): void {
    const events = reachOf(rules)?.get(id) ?? [];
    const name = transitionById.has(id) ? 'the selected transition' : pathOf(id);
    this.open(`Shortest round to ${name}`, { ...emptyRound(rules), events });
    const there = this.steps.findIndex((step) => partsOf(step).includes(id));
    this.load(dealtOn(this.round, newSeed()), 0);
    this.catchUp(PACES.quick, there);
  }

  #branch(round: LiveRound, at: number): void {
    this.selected = undefined;
    this.title = this.following && this.secret ? 'Sandbox, with a different hole card' : 'Sandbox';
    this.load(this.choosesCards ? round : dealtOn(round, newSeed()), at);
  }
}
