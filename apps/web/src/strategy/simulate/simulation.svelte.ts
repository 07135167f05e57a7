import { type Job, runJob, type Tally } from '@soft17/simulator';
import type { Indices } from '@soft17/strategy';
import { newSeed } from '../../seed.ts';
import { WorkerClient } from '../../solver/worker-client.ts';
import type { Solved } from '../formulas.svelte.ts';
import type { SimulatorApi } from './simulator.worker.ts';

/** What to play. With `indices` the player counts. */
export type Plan = Solved & Pick<Job, 'rounds' | 'evenings'> & { readonly indices?: Indices };

export interface Run {
  readonly seed: number;
  readonly state: 'running' | 'finished' | 'cancelled' | 'failed';
  /** From 0 to 1. */
  readonly done: number;
  /** The results so far, once there are any. */
  readonly tally?: Tally;
  readonly problem?: string;
}

/** Batches come in hundreds of times a second, which is faster than anyone reads. */
const REDRAW_MS = 200;

/** One core is left to the page. */
const WORKERS = Math.min(Math.max(navigator.hardwareConcurrency - 1, 1), 8);

const newWorker = () =>
  new WorkerClient<SimulatorApi>(
    () => new Worker(new URL('./simulator.worker.ts', import.meta.url), { type: 'module' }),
  );

/** One simulation at a time, in workers that last as long as it does. A change of plan drops the run. */
export class Simulation {
  run = $state.raw<Run>();

  readonly #plan: () => Plan | undefined;
  #stop?: () => void;

  constructor(plan: () => Plan | undefined) {
    this.#plan = plan;
    $effect.pre(() => {
      plan();
      return () => {
        this.#stop?.();
        this.run = undefined;
      };
    });
  }

  get ready(): boolean {
    return this.#plan() !== undefined;
  }

  /** Stops at once, and keeps the results so far. */
  cancel(): void {
    this.#stop?.();
    this.run &&= { ...this.run, state: 'cancelled' };
  }

  async start(): Promise<void> {
    const plan = this.#plan();
    if (!plan) return;
    const { rules, formula, indices, rounds, evenings } = plan;
    const [seed, workers, signal] = [
      newSeed(),
      Array.from({ length: WORKERS }, newWorker),
      { aborted: false },
    ];
    const stop = (this.#stop = () => {
      signal.aborted = true;
      for (const worker of workers) worker.stop(new Error('The simulation was stopped.'));
    });
    const show = (run: Omit<Run, 'seed'>) => signal.aborted || (this.run = { ...run, seed });
    let shownAt = 0;
    const onProgress = (done: number, tally: Tally) => {
      if (performance.now() - shownAt < REDRAW_MS) return;
      shownAt = performance.now();
      show({ state: 'running', done, tally: structuredClone(tally) });
    };

    show({ state: 'running', done: 0 });
    try {
      const playbook = await workers[0].call((api) => api.playbook(rules, formula, indices));
      const job = { playbook, seed, rounds, evenings };
      await Promise.all(workers.map((worker) => worker.call((api) => api.prepare(job))));
      const players = workers.map((worker) => (batch: number) => worker.call((api) => api.play(batch)));
      show({ state: 'finished', done: 1, tally: await runJob(job, players, { onProgress, signal }) });
    } catch (error) {
      show({ state: 'failed', done: 0, problem: (error as Error).message });
    } finally {
      stop();
    }
  }
}
