import { expect, test } from 'vitest';
import {
  addCard,
  dealerHits,
  handOf,
  handSize,
  isBust,
  isPairByRank,
  isPairByValue,
  isSplitAce,
  parseCards,
  PRESETS,
  threatensBlackjack,
  totalName,
} from './index.ts';

const hand = (cards, fromSplit) => handOf(parseCards(cards), fromSplit);

test.each([
  ['A 6', 'soft 17'],
  ['A 6 T', 'hard 17'],
  ['A A', 'soft 12'],
  ['A A T', 'hard 12'],
  ['A 5 5', 'soft 21'],
  ['K A', 'blackjack'],
  ['7 7 7', 'hard 21'],
  ['T 6 6', 'bust 22'],
  ['K Q J', 'bust 30'],
  ['A '.repeat(21), 'hard 21'],
])('%s is %s', (cards, name) => expect(totalName(hand(cards))).toBe(name));

test('ace and ten after a split are no blackjack', () => {
  expect([hand('A K', true), hand('K A', true)].map(totalName)).toEqual(['soft 21', 'soft 21']);
  expect([hand('A K', true), hand('K A', true), hand('A K')].map(isSplitAce)).toEqual([true, false, false]);
});

test.each([
  ['8 8', true, true],
  ['K K', true, true],
  ['T T', true, true],
  ['J K', true, false],
  ['K T', true, false],
  ['K 9', false, false],
  ['K', false, false],
  ['Q', false, false],
  ['4 4 8', false, false],
])('%s: a pair by value %s, by rank %s', (cards, byValue, byRank) => {
  expect([isPairByValue(hand(cards)), isPairByRank(hand(cards))]).toEqual([byValue, byRank]);
});

test('a summary stays in range, and a bust stays bust, however many cards come', () => {
  expect([handSize(hand('2 2 2 2 2')), isBust(hand('K K K K K K K'))]).toEqual([3, true]);
  const seen = new Set([hand(''), hand('A', true), hand('K', true)]);
  for (const summary of seen) for (let rank = 1; rank <= 13; rank++) seen.add(addCard(summary, rank));
  expect(Math.max(...seen)).toBeLessThan(2 ** 12);
});

test('only an ace or a ten threatens blackjack', () => {
  expect([1, 2, 3, 4, 5, 6, 7, 8, 9, 10].filter(threatensBlackjack)).toEqual([1, 10]);
});

test.each([
  ['T 6', true, true, true],
  ['T 7', false, false, false],
  ['A 5', true, true, true],
  ['A 6', false, true, true],
  ['A 6 T', false, false, false],
  ['A 7', false, false, true],
  ['A 5 5', false, false, true],
  ['A K', false, false, false],
])('the dealer on %s draws: classic %s, classic-nevada %s, mud %s', (cards, ...draws) => {
  expect(['classic', 'classic-nevada', 'mud'].map((id) => dealerHits(PRESETS[id], hand(cards)))).toEqual(
    draws,
  );
});
