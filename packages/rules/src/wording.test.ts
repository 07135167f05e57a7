import { expect, test } from 'vitest';
import { describeRule, PRESET_IDS, PRESET_NAMES, PRESETS, RULE_CHOICES, RULE_FIELDS } from './index.ts';

test('every setting and every preset has words of its own', () => {
  const phrases = [
    ...Object.entries(RULE_CHOICES).flatMap(([field, values]) =>
      values.map((value) => describeRule(field, value)),
    ),
    ...PRESET_IDS.map((id) => PRESET_NAMES[id]),
  ];
  for (const phrase of phrases) expect(phrase).toMatch(/^[A-Z1-8]/);
  expect(new Set(phrases).size).toBe(phrases.length);
});

test('a table reads as its sign would', () => {
  expect(RULE_FIELDS.map((field) => describeRule(field, PRESETS['single-deck'][field]))).toEqual([
    '1 deck',
    'Dealer hits soft 17',
    'Dealer checks for blackjack first',
    'Dealer blackjack takes only the first bet',
    'Ties push',
    'Blackjack pays 6 to 5',
    'Double on any two cards',
    'No double after a split',
    'Split any equal values',
    'Split to 4 hands',
    'Aces may not be resplit',
    'Split aces get one card',
    'No surrender',
    'Insurance pays 2 to 1',
    'Shuffled after 50% is dealt',
  ]);
  const others = [describeRule('decks', 6), describeRule('maxHands', 2), describeRule('penetration', 0)];
  expect(others).toEqual(['6 decks', 'Split once', 'Shuffled every round']);
});
