import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fortuneOf, LONGEST_TRAIL, newReview, partsOf, reviewed, standingsOf } from './review.ts';

const mark = (cost, bet = 1000) => ({ event: 5, advised: 'hit', cost, bet });
const after = (rounds, ev) =>
  rounds.reduce((review, round) => reviewed(review, { at: 0, ...round }, ev), newReview(0));

test('a result splits into the edge on the bets, the cost of the mistakes, and the rest', () => {
  const review = after(
    [
      { staked: 1000, net: -1000, marks: [mark(0), mark(0)] },
      { staked: 5000, net: 5000, marks: [mark(0.04, 5000)] },
      { staked: 1000, net: 1500, marks: [] },
    ],
    -0.005,
  );
  expect(partsOf(review)).toEqual({ edge: -35, mistakes: -200, luck: 5735 });
  expect(review).toMatchObject({ rounds: 3, staked: 7000, decisions: 3, right: 2, unlucky: 1, lucky: 1 });
});

test('the edge on small bets is not rounded away', () => {
  const review = after(Array(1000).fill({ staked: 100, net: 0, marks: [] }), -0.004);
  expect(partsOf(review)).toEqual({ edge: -400, mistakes: 0, luck: 400 });
});

test('the three parts are whole cents that add up to the result', () => {
  const round = fc.record({
    staked: fc.integer({ min: 1, max: 35_000 }).map((units) => units * 100),
    net: fc.integer({ min: -1e7, max: 1e7 }),
    marks: fc.array(fc.double({ min: 0, max: 3, noNaN: true }).map((cost) => mark(cost))),
  });
  fc.assert(
    fc.property(fc.array(round), fc.double({ min: -0.1, max: 0.03, noNaN: true }), (rounds, ev) => {
      const { edge, mistakes, luck } = partsOf(after(rounds, ev));
      expect([edge, mistakes, luck].every(Number.isInteger)).toBe(true);
      expect(edge + mistakes + luck).toBe(rounds.reduce((sum, { net }) => sum + net, 0));
    }),
    { seed: 1 },
  );
});

test.each([1, 128, 129, 256, 257, 10_000])(
  'the plot of %i rounds has few points, from first to last',
  (rounds) => {
    const review = after(Array(rounds).fill({ staked: 100, net: 100, marks: [] }), 0);
    const standings = standingsOf(review);
    expect(review.trail.length).toBeLessThanOrEqual(LONGEST_TRAIL);
    expect(standings.length).toBeGreaterThan(Math.min(rounds, LONGEST_TRAIL / 2));
    expect([standings[0].rounds, standings.at(-1).rounds]).toEqual([0, rounds]);
    expect(standings.every(({ rounds, net }) => net === 100 * rounds)).toBe(true);
  },
);

test.each([
  [-1000, [0], 'unlucky'],
  [1000, [0, 0.2], 'lucky'],
  [-1000, [0.2], undefined],
  [1000, [0], undefined],
  [0, [0], undefined],
  [-1000, [], undefined],
])('a result of %i after costs of %j is %s', (net, costs, fortune) => {
  expect(
    fortuneOf(
      net,
      costs.map((cost) => mark(cost)),
    ),
  ).toBe(fortune);
});
