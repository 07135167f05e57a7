import { batchCount, type BatchPlayer, batchPlayer, type Job, runJob, type Tally } from '@soft17/simulator';
import { on } from 'node:events';
import { Worker } from 'node:worker_threads';

function playerIn(worker: Worker): BatchPlayer {
  // Answers come in the order of the questions. If the worker fails, waiting for one throws its error.
  const answers = on(worker, 'message');
  return async (index) => {
    worker.postMessage(index);
    return (await answers.next()).value[0];
  };
}

/** Plays a job on this many threads. For one, it is this thread. */
export async function runOnThreads(
  job: Job,
  threads: number,
  onProgress: (done: number) => void,
): Promise<Tally> {
  const count = Math.min(threads, batchCount(job));
  if (count === 1) return runJob(job, [batchPlayer(job)], { onProgress });
  const script = new URL('./batch-worker.js', import.meta.url);
  const workers = Array.from({ length: count }, () => new Worker(script, { workerData: job }));
  try {
    return await runJob(job, workers.map(playerIn), { onProgress });
  } finally {
    for (const worker of workers) void worker.terminate();
  }
}
