/**
 * Runs jobs one at a time, and keeps only the newest list of them: rapid changes cannot queue up stale work.
 * The job under way is told when it has been overtaken, so that it can drop its answer.
 */
export class Lane {
  #waiting: Job[] = [];
  #version = 0;
  #busy = false;

  /** Does these jobs in order, instead of any that have not begun. */
  replace(jobs: readonly Job[]): void {
    this.#waiting = [...jobs];
    this.#version++;
    if (!this.#busy) void this.#work();
  }

  async #work(): Promise<void> {
    this.#busy = true;
    for (let job; (job = this.#waiting.shift());) {
      const version = this.#version;
      await job(() => version !== this.#version);
    }
    this.#busy = false;
  }
}

/** A job deals with its own failures. */
type Job = (overtaken: () => boolean) => Promise<void>;
