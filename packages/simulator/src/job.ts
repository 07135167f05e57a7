import { parseInput } from '@soft17/rules';
import * as v from 'valibot';
import type { Playbook } from './playbook.ts';

/** What to simulate. It is plain data, so it can be posted to a worker. */
export interface Job {
  readonly playbook: Playbook;
  /** A whole number below 2³². */
  readonly seed: number;
  /** How many rounds to play: in all or, with `evenings`, on each evening. */
  readonly rounds: number;
  /** Play this many evenings of flat bets, each from a fresh shoe and a bankroll of so many bets. */
  readonly evenings?: { readonly count: number; readonly bankroll: number };
}

export const MAX_SEED = 2 ** 32 - 1;
export const MAX_ROUNDS = 1e12;
export const MAX_EVENING_ROUNDS = 100_000;
const MAX_EVENINGS = 1e7;
/** In bets or betting units. */
export const MAX_BANKROLL = 1e6;

/** About a hundredth of a second's work: long enough to hide a message, short enough to cancel. */
const BATCH_ROUNDS = 250_000;

/** A schema for a number within limits, whose message states them. */
export function within(kind: 'number' | 'whole number', least: number, most: number) {
  const message = ({ received }: v.BaseIssue<unknown>): string =>
    `must be a ${kind} from ${least} to ${most.toLocaleString('en')}, not ${received}`;
  return v.pipe(
    v.number(message),
    v.check(
      (number) => number >= least && number <= most && (kind === 'number' || number % 1 === 0),
      message,
    ),
  );
}

const seed = within('whole number', 0, MAX_SEED);
const roundsJob = v.object({ seed, rounds: within('whole number', 1, MAX_ROUNDS) });
const eveningsJob = v.object({
  seed,
  rounds: within('whole number', 1, MAX_EVENING_ROUNDS),
  evenings: v.object({
    count: within('whole number', 1, MAX_EVENINGS),
    bankroll: within('number', 1, MAX_BANKROLL),
  }),
});

/** How many rounds, or evenings, there are in all and in a full batch. */
const extent = ({ rounds, evenings }: Job): [all: number, batch: number] =>
  evenings ? [evenings.count, Math.floor(BATCH_ROUNDS / rounds)] : [rounds, BATCH_ROUNDS];

/** How many batches the job is cut into. Throws an InputError if the job is outside the limits. */
export function batchCount(job: Job): number {
  parseInput(job.evenings ? eveningsJob : roundsJob, job, 'simulation');
  const [all, batch] = extent(job);
  return Math.ceil(all / batch);
}

/** How many rounds, or evenings, a batch has. Only the last can be short. */
export function batchSize(job: Job, index: number): number {
  const [all, batch] = extent(job);
  return Math.min(batch, all - index * batch);
}
