// A thread that plays batches of the job it was started with, in the order they are asked for.
import { batchPlayer } from '@soft17/simulator';
import { parentPort, workerData } from 'node:worker_threads';

const play = batchPlayer(workerData);

parentPort?.on('message', (index: number) => parentPort?.postMessage(play(index)));
