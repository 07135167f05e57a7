import { batchSize, type Job } from './job.ts';
import { Shoe } from './shoe.ts';
import { AMPLE, Table } from './table.ts';
import { BET, hundredths, record, type Tally } from './tally.ts';

const RESULTS = 2 * AMPLE;

/** Counts each result in `times`, which has a run of `RESULTS` places for each page of the playbook. */
function playRounds(table: Table, shoe: Shoe, rounds: number, times: Int32Array): void {
  for (let round = 0; round < rounds; round++) {
    const page = table.pageAt(shoe, 0);
    times[page * RESULTS + AMPLE + table.playRound(shoe, AMPLE)]++;
    shoe.endRound();
  }
}

/** Where the bankroll ends. The player stops early once it will not cover a bet. */
function playEvening(table: Table, shoe: Shoe, rounds: number, bankroll: number): number {
  shoe.shuffle();
  for (let round = 0; round < rounds && bankroll >= BET; round++) {
    bankroll += table.playRound(shoe, bankroll - BET);
    shoe.endRound();
  }
  return bankroll;
}

/**
 * Prepares a job and returns the function that plays one of its batches. A batch depends on nothing but the job
 * and its own index, so any thread can play any batch.
 */
export function batchPlayer(job: Job): (index: number) => Tally {
  const { playbook, seed, rounds, evenings } = job;
  const table = new Table(playbook);
  return (index) => {
    const shoe = Shoe.shuffled(playbook.rules, seed, index);
    const tally: Tally = new Map();
    if (evenings) {
      for (let left = batchSize(job, index); left > 0; left--) {
        record(tally, 0, playEvening(table, shoe, rounds, hundredths(evenings.bankroll)), 1);
      }
    } else {
      const times = new Int32Array(RESULTS * playbook.insures.length);
      playRounds(table, shoe, batchSize(job, index), times);
      for (let at = 0; at < times.length; at++) {
        if (times[at] === 0) continue;
        record(tally, Math.floor(at / RESULTS) - playbook.reach, (at % RESULTS) - AMPLE, times[at]);
      }
    }
    return tally;
  };
}
