import {
  dealRound,
  decisionOf,
  type Game,
  type GameChange,
  type GameStep,
  type Grade,
  makeMove,
  roundOf,
  shoeViewOf,
} from '@soft17/coach';
import { isSettled, viewOf } from '@soft17/round';
import { type Cents, InputError, type Move, rulesKey } from '@soft17/rules';
import { gradeOf, type Lesson, lessonOf, recordAnswer } from '../coaching/lesson.ts';
import { newSeed } from '../seed.ts';
import { settings } from '../settings.ts';
import { courseFor } from '../solver/solver.ts';
import { game, preferences } from './game.ts';
import { Playback } from './playback.svelte.ts';

export interface Graded {
  readonly lesson: Lesson;
  readonly grade: Grade;
  readonly hinted: boolean;
}

/** What has been said about the game as it stands. */
interface Talk {
  /** Why the last thing tried was refused. */
  readonly refusal?: string;
  readonly hint?: Lesson;
  /** A mistake that the coach has held back, so that the user can think again. */
  readonly warning?: Graded;
  /** The move that led here. */
  readonly verdict?: Graded;
}

const grading = (): string => `${rulesKey(settings.value.rules)} ${settings.value.counting}`;

/** The user's time at the table: their bets and moves, each saved and then shown, and the coach's part in them. */
export class Visit {
  /** While a change is being saved, which takes a few milliseconds, no other is taken. */
  busy = $state(false);
  readonly playback = new Playback();

  /** The game that the table may show: never one whose frames have yet to start. */
  readonly game: Game = $derived.by(() => this.#held ?? game.value);
  readonly round = $derived(this.game.table && roundOf(this.game.table.record));
  readonly open = $derived(this.round !== undefined && !isSettled(this.round.snapshot));
  /** Talk lapses when the game moves on, and when the rules or the way of grading change. */
  readonly talk: Talk = $derived.by(() =>
    this.#talk?.about === this.game && this.#talk.under === grading() ? this.#talk : {},
  );
  /** The frame on show while the table catches up. Another tab's move cuts it short. */
  readonly frame = $derived.by(() => (this.#played === this.game ? this.playback.frame : undefined));
  readonly said = $derived.by(() => (this.#played === this.game ? this.playback.said : []));

  /** Asked for as soon as there is a decision, so that the verdict does not wait for the solver. */
  readonly lesson = $derived.by(() => {
    const { round, game } = this;
    const decision = round && decisionOf(round.snapshot);
    if (!round || !decision || !game.table) return undefined;
    const count = settings.value.counting ? shoeViewOf(game.table.shoe, viewOf(round.snapshot)) : undefined;
    const asked = courseFor(round.rules).then((course) => lessonOf(course, decision, count?.trueCount));
    // A failure of the coach must not keep a round from being finished.
    return asked.catch(() => undefined);
  });

  #held = $state.raw<Game>();
  #played = $state.raw<Game>();
  #talk = $state.raw<Talk & { about: Game; under: string }>();

  deal(bets: () => Cents[]): Promise<void> {
    return this.#attempt(async (before) => {
      const placed = bets();
      const course = await courseFor(settings.value.rules);
      await this.#take(before, dealRound(before, course, placed, newSeed(), Date.now()));
    });
  }

  move(move: Move): Promise<void> {
    return this.#attempt(async (before) => {
      const { round, talk } = this;
      if (!round) return;
      const [course, lesson] = await Promise.all([courseFor(round.rules), this.lesson]);
      const graded = lesson && {
        lesson,
        grade: gradeOf(lesson, move),
        hinted: Boolean(talk.hint ?? talk.warning),
      };
      // The first answer is the one that shows what the user knows, so that is the one for the reviews.
      const record = () => graded && !talk.warning && recordAnswer(lesson, graded.grade, graded);
      if (
        preferences.value.coach === 'warn' &&
        graded?.grade.right === false &&
        talk.warning?.grade.chosen !== move
      ) {
        record();
        return this.#say({ hint: talk.hint, warning: graded });
      }
      const step = makeMove(before, course, move, graded?.grade, Date.now());
      if (!(await this.#take(before, step, graded))) return;
      record();
      if (!graded) this.refuse('The coach could not price that hand, so your move was not graded.');
    });
  }

  /** Makes a change between rounds. */
  change(made: (game: Game) => GameChange): Promise<void> {
    return this.#attempt(async (before) => void (await this.#take(before, { ...made(before), frames: [] })));
  }

  async showHint(): Promise<void> {
    this.playback.skip();
    const asked = this.game;
    const hint = await this.lesson;
    if (asked !== this.game || !this.open) return;
    this.#say({ ...this.talk, hint, refusal: hint ? undefined : 'The coach could not price this hand.' });
  }

  /** Says why something cannot be done, or without a reason, stops saying so. */
  refuse(refusal?: string): void {
    this.#say({ ...this.talk, refusal });
  }

  #say(talk: Talk): void {
    this.#talk = { ...talk, about: this.game, under: grading() };
  }

  async #attempt(work: (before: Game) => Promise<void>): Promise<void> {
    if (this.busy) return;
    this.playback.skip();
    this.busy = true;
    try {
      await work(this.game);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.refuse(error.message);
    } finally {
      this.#held = undefined;
      this.busy = false;
    }
  }

  /** The one write: saves a step that was worked out from `before`, and only then plays its frames. */
  async #take(before: Game, { game: next, entry, frames }: GameStep, verdict?: Graded): Promise<boolean> {
    const { round, open } = this;
    this.#held = before;
    const saved = game.value === before && (await game.commit(next, { rounds: entry ? [entry] : [] }));
    this.#held = undefined;
    if (!saved) {
      this.refuse('Another tab got there first. This is the table as it stands now.');
      return false;
    }
    const from = round && open ? { view: viewOf(round.snapshot), event: round.events.length - 1 } : undefined;
    this.#say({ verdict });
    this.#played = next;
    this.playback.play(from, frames, this.round?.events ?? []);
    return true;
  }
}
