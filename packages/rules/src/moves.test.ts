// Worked from docs/rules.md.
import { expect, test } from 'vitest';
import {
  explainRefusal,
  handOf,
  hasChoice,
  legalPlays,
  offersInsurance,
  parseCards,
  parseMoves,
  parseRules,
  PRESETS,
  spotRefusal,
} from './index.ts';

const spot = (cards, rest) => ({ cards: parseCards(cards), up: '6', hands: 1, funded: true, ...rest });
const surrenders = (surrender) => ({ base: 'european', surrender });

test.each([
  ['vegas-s17', '8 8', {}, 'hit stand double split surrender'],
  ['vegas-s17', '8 8', { funded: false }, 'hit stand surrender'],
  ['vegas-s17', '8 8', { hands: 3 }, 'hit stand double split'],
  ['vegas-s17', '8 8', { hands: 4 }, 'hit stand double'],
  ['vegas-s17', 'A A', { hands: 2 }, 'stand split'],
  ['vegas-s17', 'A 5', { hands: 2 }, 'stand'],
  ['vegas-s17', '4 4 3', {}, 'hit stand'],
  ['vegas-s17', '7 7 7', {}, 'stand'],
  ['classic', 'J K', {}, 'hit stand double'],
  ['classic', 'A 5', { hands: 2 }, 'hit stand'],
  ['mud', 'J K', {}, 'hit stand split'],
  ['mud', '6 2', {}, 'hit stand'],
  ['mud', '6 3', {}, 'hit stand double'],
  ['mud', '6 5', {}, 'hit stand double'],
  ['mud', '7 5', {}, 'hit stand'],
  ['mud', 'A 8', {}, 'hit stand'],
  [{ base: 'mud', doubleOn: '10-11' }, '6 4', {}, 'hit stand double'],
  [surrenders('early'), 'T 6', { up: 'A' }, 'hit stand surrender'],
  [surrenders('early-not-ace'), 'T 6', { up: 'K' }, 'hit stand surrender'],
])('%j, %s, %j: %s', (rules, cards, rest, plays) => {
  expect(legalPlays(parseRules(rules), spot(cards, rest)).join(' ')).toBe(plays);
});

test.each([
  ['vegas', 'hit', 'A 5', { hands: 2 }, 'Split aces get one card each here.'],
  ['vegas', 'double', 'A 5', { hands: 2 }, 'Split aces get one card each here.'],
  ['vegas', 'double', '2 4 5', {}, 'Only allowed on your first two cards.'],
  ['classic', 'double', '8 3', { hands: 2 }, 'This table allows no double after a split.'],
  [{ base: 'mud', doubleOn: '10-11' }, 'double', '6 3', {}, 'Double on 10 or 11 only at this table.'],
  [
    'vegas',
    'double',
    '6 5',
    { funded: false },
    'That takes one more bet, and there is not enough money left.',
  ],
  ['vegas', 'split', '4 4 4', {}, 'Only allowed on your first two cards.'],
  ['classic', 'split', '9 T', {}, 'Only a pair can be split.'],
  ['classic', 'split', 'J K', {}, 'A pair must be of the same rank here, such as two kings.'],
  ['vegas', 'split', '8 8', { hands: 4 }, 'A seat may hold 4 hands at most.'],
  ['vegas', 'split', 'A A', { hands: 2 }, 'Aces may be split only once here.'],
  [
    'vegas',
    'split',
    '8 8',
    { funded: false },
    'That takes one more bet, and there is not enough money left.',
  ],
  ['vegas', 'surrender', 'T 6', {}, 'This table has no surrender.'],
  ['vegas-s17', 'surrender', '8 8', { hands: 2 }, 'You cannot surrender after a split.'],
  ['vegas-s17', 'surrender', 'T 2 4', {}, 'Only allowed on your first two cards.'],
  [
    surrenders('early-not-ace'),
    'surrender',
    'T 6',
    { up: 'A' },
    'This table allows no surrender against an ace.',
  ],
])('%j refuses to %s %s, %j', (input, play, cards, rest, sentence) => {
  const rules = parseRules(input);
  expect(explainRefusal(rules, spotRefusal(rules, spot(cards, rest), play))).toBe(sentence);
});

test('insurance needs an ace and a table that offers it', () => {
  const offers = [
    offersInsurance(PRESETS.vegas, 1),
    offersInsurance(PRESETS.vegas, 10),
    offersInsurance(PRESETS.mud, 1),
  ];
  expect(offers).toEqual([true, false, false]);
});

test('moves are read as people type them', () => {
  expect(parseMoves(' Hit,STAND; insure\r\n')).toEqual(['hit', 'stand', 'insure']);
  expect(() => parseMoves('hit fold')).toThrow(
    '"fold" is not a move; use hit, stand, double, split, surrender, insure, decline',
  );
});

test('a split ace that may not draw is asked only if it can be split again', () => {
  const asked = (cards) => hasChoice(PRESETS['vegas-s17'], handOf(parseCards(cards), true), 2, true);
  expect(['A A', 'A 5'].map(asked)).toEqual([true, false]);
});
