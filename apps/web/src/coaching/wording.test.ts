import { parseCards, PRESETS } from '@soft17/rules';
import { cellOf } from '@soft17/strategy';
import { expect, test } from 'vitest';
import { handName } from './wording.ts';

test.each([
  { cards: '8 8', hands: 1, name: 'a pair of 8s' },
  { cards: '8 8', hands: 2, name: 'hard 16' },
  { cards: 'K J', hands: 1, name: 'hard 20' },
  { cards: 'A A', hands: 1, name: 'a pair of aces' },
  { cards: '7 7 7', hands: 1, name: 'hard 21' },
])('under classic, $cards in one of $hands hands is $name', ({ cards, hands, name }) => {
  const spot = { cards: parseCards(cards), up: 'T', hands, funded: true };
  expect(handName(spot, cellOf(PRESETS.classic, spot))).toBe(name);
});
