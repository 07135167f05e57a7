import { prefersReducedMotion } from 'svelte/motion';
import { SvelteSet } from 'svelte/reactivity';
import { newSeed } from '../seed.ts';
import type { LiveRound } from '../watched.svelte.ts';
import { withStandIn } from './model/sandbox.ts';
import { isFaceDown, partsOf, type Step, timelineOf } from './model/timeline.ts';
import { reachOf } from './reaches.ts';

/** Milliseconds a step: slow enough to read, and quick enough to keep up with a game. */
export const PACES = { slow: 1600, reading: 750, quick: 170, keepingUp: 90 };

/** The ids of the states and transitions that have been shown since the app was loaded. */
export const visited = new SvelteSet<string>();

/** A round, and a place in its timeline that can move either way. */
export class Playback {
  round: LiveRound;
  steps: readonly Step[];
  at = $state(0);
  /** The way that it is playing, or 0 when paused. */
  direction = $state<-1 | 0 | 1>(0);
  /** The pace of the play buttons. */
  pace = $state(PACES.reading);

  readonly step = $derived.by(() => this.steps[this.at]);
  readonly last = $derived.by(() => this.steps.length - 1);
  readonly reach = $derived.by(() => reachOf(this.round.rules));
  /** Whether the round has a hole card that has never been turned. */
  readonly secret = $derived.by(() => isFaceDown(this.steps[this.last]));

  #timer?: ReturnType<typeof setTimeout>;

  constructor(round: LiveRound) {
    this.round = $state.raw(round);
    this.steps = $state.raw(timelineOf(round));
  }

  /** Shows another round, paused at a step. */
  load(round: LiveRound, at: number): void {
    this.round = round;
    this.steps = timelineOf(round);
    this.seek(at);
  }

  /** Shows the real game's round. Its hole card is left at the door. */
  follow(live: LiveRound): void {
    const [shown, at] = [this.steps, this.at];
    this.load(withStandIn(live, newSeed()), 0);
    const same = (step: Step, index: number) => signature(step) === signature(this.steps[index]);
    const goesOn = shown.length <= this.steps.length && shown.every(same);
    // Where rounds are left unfinished, as in a drill, watching each one dealt would only distract.
    const watches = goesOn || shown[shown.length - 1].snapshot.status === 'done';
    this.seek(goesOn ? at : watches ? 0 : this.last);
    this.catchUp(PACES.keepingUp);
  }

  seek(at: number): void {
    this.pause();
    const to = Math.min(Math.max(at, 0), this.last);
    this.at = to;
    for (const id of this.steps.slice(0, to + 1).flatMap(partsOf)) visited.add(id);
  }

  /** Plays to the end, or back to the start. From there it starts over. */
  play(direction: -1 | 1): void {
    const [start, end] = direction > 0 ? [0, this.last] : [this.last, 0];
    if (this.at === end) this.seek(start);
    this.#runTo(end);
  }

  /** Gets to a step, by way of each one between unless the user has asked for less motion. */
  catchUp(pace: number, end = this.last): void {
    if (prefersReducedMotion.current) this.seek(end);
    else this.#runTo(end, pace);
  }

  /** Whether this round's rules are known never to lead to a state or transition. */
  rulesOut(id: string): boolean {
    return this.reach?.has(id) === false;
  }

  pause(): void {
    clearTimeout(this.#timer);
    this.direction = 0;
  }

  #runTo(end: number, pace?: number): void {
    this.pause();
    if (this.at === end) return;
    this.direction = end > this.at ? 1 : -1;
    this.#timer = setTimeout(() => {
      this.seek(this.at + this.direction);
      this.#runTo(end, pace);
    }, pace ?? this.pace);
  }
}

/** Equal for two steps that look the same at the table. */
const signature = ({ transition, snapshot: { context } }: Step) =>
  JSON.stringify([transition?.id, { ...context, holeCard: undefined }]);
