// Calls the built library with each list of arguments that it is sent, and replies with the milliseconds of each.
import { parentPort, workerData } from 'node:worker_threads';

const library = await import(workerData);

parentPort?.on('message', (/** @type {{ name: string, calls: unknown[][] }} */ { name, calls }) => {
  const times = calls.map((args) => {
    const started = performance.now();
    library[name](...args);
    return performance.now() - started;
  });
  parentPort?.postMessage(times);
});
