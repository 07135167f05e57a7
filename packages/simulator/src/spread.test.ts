import { expect, test } from 'vitest';
import { parseSpread, summarizeSpread } from './spread.ts';
import { record, summarize } from './tally.ts';

test.each([
  ['1-8', [1, 1, 3, 5, 6, 8]],
  [' 1 TO 5 ', [1, 1, 2, 3, 4, 5]],
  ['0, 1,2 4', [0, 1, 2, 4]],
  ['1', [1]],
])('the spread %j', (text, bets) => expect(parseSpread(text)).toEqual(bets));

test.each([
  ['', 'at least one bet'],
  ['0,0', 'at least one bet'],
  ['1,x', '"x" is not a bet'],
  ['1.5-3', 'is not a bet'],
  ['1-1001', 'from 0 to 1,000'],
  ['1,'.repeat(22), 'at most 21 bets'],
])('the spread %j is refused', (text, message) => expect(() => parseSpread(text)).toThrow(message));

// 80 rounds at −2 lose 4 bets in all, and 20 rounds at +7 win 2.
const tally = new Map();
record(tally, 7, 100, 11);
record(tally, 7, -100, 9);
record(tally, -2, 100, 38);
record(tally, -2, -100, 42);

test('a spread weighs each count by its bet', () => {
  const summary = summarizeSpread(tally, [1, 2, 5], 100);
  const variance = (80 * 1 + 20 * 25 - 100 * 0.06 ** 2) / 99;
  expect(summary.byCount).toMatchObject([
    { trueCount: -2, share: 0.8, bet: 1, ev: -0.05 },
    { trueCount: 7, share: 0.2, bet: 5, ev: 0.1 },
  ]);
  expect(summary.averageBet).toBeCloseTo(1.8, 12);
  expect(summary.edge).toBeCloseTo(6 / 180, 12);
  expect(summary.per100.mean).toBeCloseTo(6, 12);
  expect(summary.per100.deviation).toBeCloseTo(Math.sqrt(100 * variance), 12);
  expect(summary.riskOfRuin).toBeCloseTo(Math.exp((-2 * 0.06 * 100) / variance), 12);
});

test('flat betting gives the plain result, and a losing game ruins any bankroll', () => {
  expect(summarizeSpread(tally, [1], 1e6)).toMatchObject({ edge: summarize(tally).ev, riskOfRuin: 1 });
});

test('a player who only ever watches wins nothing and risks nothing', () => {
  const neverMet = [...new Array(8).fill(0), 1];
  expect(summarizeSpread(tally, neverMet, 100)).toMatchObject({ averageBet: 0, edge: 0, riskOfRuin: 0 });
});
