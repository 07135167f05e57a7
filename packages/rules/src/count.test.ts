import { expect, test } from 'vitest';
import { parseCards, rankNumber, RANKS } from './card.ts';
import { decksLeft, formatCount, hiLo, reachesIndex, runningCount, trueCount } from './count.ts';
import { newShoe } from './shoe.ts';

test('the Hi-Lo tags, ace to king', () => {
  expect(RANKS.map((rank) => hiLo(rankNumber(rank)))).toEqual([-1, 1, 1, 1, 1, 1, 0, 0, 0, -1, -1, -1, -1]);
});

test('the running count adds the tags, and a whole shoe comes to zero', () => {
  expect(runningCount(parseCards('2h 6s Kd 8c 5h'))).toBe(2);
  expect(runningCount([])).toBe(0);
  expect(runningCount(newShoe({ decks: 6, penetration: 0.75 }, 1).cards)).toBe(0);
});

test.each([
  { cards: 312, decks: 6 },
  { cards: 299, decks: 6 },
  { cards: 298, decks: 5.5 },
  { cards: 65, decks: 1.5 },
  { cards: 64, decks: 1 },
  { cards: 39, decks: 1 },
  { cards: 38, decks: 0.5 },
  { cards: 12, decks: 0.5 },
  { cards: 1, decks: 0.5 },
  { cards: 0, decks: 0.5 },
])('$cards cards are $decks decks', ({ cards, decks }) => {
  expect(decksLeft(cards)).toBe(decks);
});

test.each([
  { why: 'exactly on a boundary', running: 9, cards: 156, count: 3 },
  { why: 'just under it', running: 8, cards: 156, count: 2 },
  { why: 'a boundary with half decks', running: 7, cards: 182, count: 2 },
  { why: 'a positive fraction', running: 1, cards: 312, count: 0 },
  { why: 'a negative fraction', running: -1, cards: 312, count: -1 },
  { why: 'exactly on a negative boundary', running: -6, cards: 156, count: -2 },
  { why: 'just under it', running: -7, cards: 156, count: -3 },
  { why: 'negative zero', running: -0, cards: 156, count: 0 },
  { why: 'the last card', running: 1, cards: 1, count: 2 },
  { why: 'an empty shoe', running: 0, cards: 0, count: 0 },
])('the true count of $running with $cards cards left: $why', ({ running, cards, count }) => {
  expect(trueCount(running, cards)).toBe(count);
});

test('an index applies at or above its number', () => {
  expect([-2, -1, 0].map((count) => reachesIndex(count, -1))).toEqual([false, true, true]);
});

test('a count is written with its sign', () => {
  expect([3, 0, -0, -2].map(formatCount)).toEqual(['+3', '0', '0', '−2']);
});
