export { batchPlayer } from './batch.ts';
export { type EveningSummary, summarizeEvenings } from './evening.ts';
export * from './job.ts';
export { COUNT_REACH, type Playbook, playbookOf, type Strategy } from './playbook.ts';
export * from './run.ts';
export * from './spread.ts';
export { playCards } from './table.ts';
export { MARGIN, summarize, type Summary, type Tally } from './tally.ts';
