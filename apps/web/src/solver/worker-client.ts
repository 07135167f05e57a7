import { type Remote, wrap } from 'comlink';

/** A worker that starts on first use. If it crashes, its calls fail and the next call starts another. */
export class WorkerClient<Api> {
  readonly #create: () => Worker;
  readonly #waiting = new Set<(error: Error) => void>();
  #running?: { worker: Worker; api: Remote<Api> };

  constructor(create: () => Worker) {
    this.#create = create;
  }

  /** Starts the worker ahead of its first call. */
  prepare(): void {
    this.#running ??= this.#start();
  }

  call<Result>(job: (api: Remote<Api>) => Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      const { api } = (this.#running ??= this.#start());
      this.#waiting.add(reject);
      void job(api)
        .then(resolve, reject)
        .finally(() => this.#waiting.delete(reject));
    });
  }

  /** Ends the worker at once. Calls under way fail with `reason`. */
  stop(reason: Error): void {
    this.#running?.worker.terminate();
    this.#running = undefined;
    for (const reject of this.#waiting) reject(reason);
    this.#waiting.clear();
  }

  #start() {
    const worker = this.#create();
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      this.stop(new Error('The calculation running in the background stopped unexpectedly.'));
    });
    return { worker, api: wrap<Api>(worker) };
  }
}
