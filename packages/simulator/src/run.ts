import { batchPlayer } from './batch.ts';
import { batchCount, type Job } from './job.ts';
import { addTally, type Tally } from './tally.ts';

/** Plays a batch somewhere: `batchPlayer(job)` itself, or a call to one in a worker. */
export type BatchPlayer = (index: number) => Tally | Promise<Tally>;

export interface RunOptions {
  /** Called after each batch with the share done, from 0 to 1, and the tally so far. */
  readonly onProgress?: (done: number, tally: Tally) => void;
  /** An AbortSignal. Once it is aborted no batch is begun, and the tally so far is the result. */
  readonly signal?: { readonly aborted: boolean };
}

/** Each player has a second batch waiting, so that a worker never idles while a message travels. */
const BATCHES_IN_HAND = 2;

/** Shares a job's batches among the players, who take the next as they finish. */
export async function runJob(
  job: Job,
  players: readonly BatchPlayer[],
  { onProgress, signal }: RunOptions = {},
): Promise<Tally> {
  const batches = batchCount(job);
  const tally: Tally = new Map();
  let [begun, done] = [0, 0];

  async function keepBusy(play: BatchPlayer): Promise<void> {
    try {
      while (begun < batches && !signal?.aborted) {
        addTally(tally, await play(begun++));
        onProgress?.(++done / batches, tally);
      }
    } finally {
      // If one player fails, the others stop too.
      begun = batches;
    }
  }

  await Promise.all(Array.from({ length: BATCHES_IN_HAND }, () => players.map(keepBusy)).flat());
  return tally;
}

/** Plays a whole job on this thread. */
export function playJob(job: Job): Tally {
  const batches = batchCount(job);
  const play = batchPlayer(job);
  const tally: Tally = new Map();
  for (let index = 0; index < batches; index++) addTally(tally, play(index));
  return tally;
}
