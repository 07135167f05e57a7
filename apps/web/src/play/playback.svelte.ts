import { commentaryOn, type Frame } from '@soft17/coach';
import type { RoundEvent } from '@soft17/round';
import { prefersReducedMotion } from 'svelte/motion';
import { preferences } from './game.ts';

/** Milliseconds from one card to the next. */
const BEATS = { slow: 650, normal: 340, fast: 130 };

export const beat = (): number => BEATS[preferences.value.speed];

/** Shows frames one after another. The game is already saved, so stopping or skipping loses nothing. */
export class Playback {
  /** The frame on show, or undefined once the table has caught up with the game. */
  frame = $state.raw<Frame>();
  /** What has happened since the user last acted, for a screen reader. It never runs ahead of the frames. */
  said = $state.raw<readonly string[]>([]);

  #coming: Frame[] = [];
  #before?: Frame;
  #events: readonly RoundEvent[] = [];
  #timer?: ReturnType<typeof setTimeout>;

  /** `before` is the table that the frames follow on from. */
  play(before: Frame | undefined, frames: readonly Frame[], events: readonly RoundEvent[]): void {
    this.said = [];
    this.#before = before;
    this.#coming = [...frames];
    this.#events = events;
    if (prefersReducedMotion.current) this.skip();
    else this.#next();
  }

  skip(): void {
    this.said = [...this.said, ...this.#coming.flatMap((frame) => this.#pass(frame))];
    this.#coming = [];
    this.#next();
  }

  /** Drops the frames that are left, unsaid. */
  stop(): void {
    this.#coming = [];
    this.#next();
  }

  /** Whether the frames so far show all that the event of the present one leads to. */
  get eventIsOver(): boolean {
    return this.#coming[0]?.event !== this.frame?.event;
  }

  #pass(frame: Frame): string[] {
    const lines = commentaryOn(this.#before, frame, this.#events);
    this.#before = frame;
    return lines;
  }

  #next(): void {
    clearTimeout(this.#timer);
    const frame = this.#coming.shift();
    const lines = frame ? this.#pass(frame) : [];
    this.said = [...this.said, ...lines];
    // The last frame is the game as it stands.
    this.frame = this.#coming.length ? frame : undefined;
    if (!this.frame) return;
    const pace = { deal: 0.7, dealerPlay: 1.6 }[this.frame.view.phase as string] ?? 1;
    this.#timer = setTimeout(() => this.#next(), lines.length ? beat() * pace : 0);
  }
}
