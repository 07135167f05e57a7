import { parseRules, refusal, total } from '@soft17/rules';
import { describe, expect, test } from 'vitest';
import { batchPlayer } from './batch.ts';
import { summarizeEvenings } from './evening.ts';
import { playbookOf } from './playbook.ts';
import { playJob, runJob } from './run.ts';
import { summarize } from './tally.ts';

const rules = parseRules({ base: 'vegas', decks: 1, penetration: 0.9 });
const play = (hand, up, hands, funded) =>
  ['split', total(hand) < 12 && 'double', total(hand) < 17 && 'hit'].find(
    (play) => play && !refusal(rules, play, hand, up, hands, funded),
  ) ?? 'stand';
const playbook = playbookOf(rules, { play });
const job = { playbook, seed: 5, rounds: 600_001 };

describe('rounds', { timeout: 60_000 }, () => {
  test('one seed gives one tally, whoever plays which batch and however late', async () => {
    const player = batchPlayer(structuredClone(job));
    const slow = async (index) => {
      for (let wait = 0; wait < 100; wait++) await undefined;
      return player(index);
    };
    const tally = playJob(job);
    expect(summarize(tally).rounds).toBe(600_001);
    expect(await runJob(job, [slow, batchPlayer(job)])).toEqual(tally);
    expect(playJob({ ...job, seed: 6 })).not.toEqual(tally);
  });

  test('keeping a count that changes no play changes no result', () => {
    const counted = playJob({ ...job, playbook: playbookOf(rules, { play, counts: true }) });
    expect(counted.size).toBeGreaterThan(20);
    expect(summarize(counted)).toEqual(summarize(playJob(job)));
  });

  test('progress rises to 1', async () => {
    const shares = [];
    await runJob(job, [batchPlayer(job)], { onProgress: (done) => shares.push(done) });
    expect(shares).toEqual([1 / 3, 2 / 3, 1]);
  });

  test('a cancelled job gives what it has played', async () => {
    const signal = { aborted: false };
    const endless = { ...job, rounds: 1e12 };
    const onProgress = () => (signal.aborted = true);
    expect(summarize(await runJob(endless, [batchPlayer(endless)], { signal, onProgress })).rounds).toBe(
      500_000,
    );
  });

  test('when one player fails the others stop', async () => {
    let batches = 0;
    const sound = async () => (batches++, new Map());
    const broken = () => Promise.reject(new Error('lost'));
    await expect(runJob({ ...job, rounds: 1e9 }, [sound, broken])).rejects.toThrow('lost');
    for (let wait = 0; wait < 100; wait++) await undefined;
    expect(batches).toBeLessThan(10);
  });

  test.each([
    [{ rounds: 0 }, 'rounds: must be a whole number from 1 to 1,000,000,000,000, not 0'],
    [{ rounds: 1.5 }, 'rounds'],
    [{ rounds: NaN }, 'rounds'],
    [{ seed: -1 }, 'seed'],
    [{ rounds: 100_001, evenings: { count: 1, bankroll: 10 } }, 'rounds'],
    [{ rounds: 10, evenings: { count: 1, bankroll: 0.5 } }, 'evenings.bankroll'],
  ])('%j is refused', (change, message) => {
    expect(() => playJob({ ...job, ...change })).toThrow(message);
  });
});

describe('evenings', { timeout: 60_000 }, () => {
  const evenings = (rounds, count, bankroll) =>
    summarizeEvenings(playJob({ ...job, rounds, evenings: { count, bankroll } }), bankroll);

  test('with ample money, an evening is worth its rounds', () => {
    const { ev, standardError } = summarize(playJob(job));
    const summary = evenings(200, 3000, 1000);
    expect(summary).toMatchObject({ evenings: 3000, broke: 0 });
    expect(Math.abs((summary.mean - 1000) / 200 - ev)).toBeLessThan(4 * Math.SQRT2 * standardError);
  });

  test('a short bankroll goes broke, but never into debt', () => {
    const { broke, bins } = evenings(200, 3000, 2.5);
    expect(broke).toBeGreaterThan(0.9);
    expect(bins[0].from).toBe(0);
  });

  test('breaking even is not ending ahead, however the bankroll divides into bets', () => {
    expect(evenings(1, 1000, 1000 / 15).ahead).toBe(evenings(1, 1000, 66).ahead);
  });

  test('the summary of known ends', () => {
    const ends = new Map([
      [50, 2],
      [1000, 10],
      [1150, 7],
      [2000, 1],
    ]);
    expect(summarizeEvenings(new Map([[0, ends]]), 10, 3)).toEqual({
      evenings: 20,
      mean: 10.075,
      low: 0.5,
      median: 10,
      high: 11.5,
      ahead: 0.4,
      broke: 0.1,
      bins: [
        { from: 0, to: 7, share: 0.1 },
        { from: 7, to: 14, share: 0.85 },
        { from: 14, to: 21, share: 0.05 },
      ],
    });
  });
});
