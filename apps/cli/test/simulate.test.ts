import { expect, test } from 'vitest';
import { json } from './soft17.ts';

const simulate = (rules, ...options) => json('simulate', '--rules', JSON.stringify(rules), ...options);

test('one seed gives one result, whatever the number of workers', async () => {
  const run = (workers) => json('simulate', '--rounds', '1,100,000', '--seed', '9', '--workers', workers);
  const alone = await run('1');
  expect(Object.keys(alone)).toEqual(['rounds', 'ev', 'standardError', 'win', 'push', 'loss', 'seconds']);
  expect(alone.rounds).toBe(1_100_000);
  expect(await run('3')).toEqual({ ...alone, seconds: expect.any(Number) });
});

// The seed is fixed. At 12 million rounds, 3.5 standard errors are 0.12% of a bet.
const expectNear = ({ ev, standardError }, exact) =>
  expect(Math.abs(ev - exact)).toBeLessThan(3.5 * standardError);

test.each([{ base: 'classic', decks: 1 }, { base: 'mud' }, { base: 'european', surrender: 'early' }])(
  'shuffling every round, %j returns what the solver says',
  async (rules) => {
    const { formulaEv } = await json('chart', '--rules', JSON.stringify(rules));
    expectNear(await simulate({ ...rules, penetration: 0 }, '--rounds', '12M'), formulaEv);
  },
);

// House edges in percent, as published by Hugues Hoppe (hhoppe/blackjack).
test.each([
  [{ surrender: 'late', penetration: 0, decks: 1 }, 0.013],
  [{ surrender: 'late', penetration: 0, decks: 8, dealer: 'stands-soft-17' }, 0.357],
  [{ penetration: 0.75 }, 0.641],
])('vegas with %j has the published edge of %d percent', async (changes, edge) => {
  expectNear(await simulate({ base: 'vegas', ...changes }, '--rounds', '12M'), -edge / 100);
});

test('a six-deck game with surrender is won, pushed and lost as often as is commonly quoted', async () => {
  const { rounds, win, push, loss, standardError } = await simulate({ base: 'vegas-s17' }, '--rounds', '4M');
  expect([win, push, loss]).toEqual([0.424, 0.085, 0.491].map((share) => expect.closeTo(share, 2.5)));
  expect(standardError * Math.sqrt(rounds)).toBeCloseTo(1.15, 1.5);
});

test('a true count is worth about half a percent, and a spread turns that into an edge', async () => {
  const { counting } = await simulate({ base: 'vegas-s17' }, '--rounds', '8M', '--spread', '1-12');
  const edgeAt = (count) => counting.byCount.find(({ trueCount }) => trueCount === count).ev;
  const perCount = (edgeAt(2) - edgeAt(-2)) / 4;
  expect(perCount).toBeGreaterThan(0.003);
  expect(perCount).toBeLessThan(0.008);
  expect(counting.per100.mean).toBeGreaterThan(3.5 * counting.per100.standardError);
});

test('where the count runs high and low, playing by the indices beats the plain chart', async () => {
  const run = (...options) =>
    simulate({ base: 'single-deck', penetration: 0.9 }, '--rounds', '4M', ...options);
  const [plain, counted] = [await run(), await run('--indices')];
  expect(counted.ev - plain.ev).toBeGreaterThan(3.5 * Math.hypot(plain.standardError, counted.standardError));
});
