import { expect, test } from 'vitest';
import {
  cardName,
  cardValue,
  InputError,
  isCard,
  parseCard,
  parseCards,
  rankNumber,
  RANKS,
  SUITS,
} from './index.ts';

test.each([
  ['A 2 9 T J Q K', 'A 2 9 T J Q K'],
  ['a t 10 k', 'A T T K'],
  ['Kh KH kh 10s 10S As', 'Kh Kh Kh Ts Ts As'],
  ['K♠ K♥ K♦ K♣ 10♤ 10♡ 10♢ 10♧', 'Ks Kh Kd Kc Ts Th Td Tc'],
  ['A♥\uFE0F 5♠\uFE0E', 'Ah 5s'],
  ['\uFEFF A,6 ;, \t7\r\n8\u00A09, ', 'A 6 7 8 9'],
  [' ', ''],
])('%j reads as %s', (typed, clean) => expect(parseCards(typed).join(' ')).toBe(clean));

test('one card may have space around it', () => expect(parseCard(' 10h\n')).toBe('Th'));

test.each(['1', '0', '11', '100', 'AK', 'Kx', 'Khh', 'hK', '♥', 'ace', ''])('%j is no card', (text) => {
  expect(() => parseCard(text)).toThrow(InputError);
  expect(() => parseCard(text)).toThrow(
    `"${text}" is not a card; use A, 2 to 9, T (or 10), J, Q or K, with spaces between`,
  );
});

test('only a card in its clean form passes for one', () => {
  expect(RANKS.flatMap((rank) => [rank, ...SUITS.map((suit) => rank + suit)]).every(isCard)).toBe(true);
  expect(['10', 'k', 'KH', ' K', 'K ', 'K♥', '', 5, ['K'], undefined].filter(isCard)).toEqual([]);
});

test('ranks are numbered to the king, and valued to ten', () => {
  expect(RANKS.map(rankNumber)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13]);
  expect(RANKS.map((rank) => cardValue(`${rank}d`))).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10]);
});

test('a card has a name for screen readers', () => {
  expect(['Ks', 'Ah', 'Td', '2c', 'Q'].map(cardName)).toEqual([
    'King of spades',
    'Ace of hearts',
    'Ten of diamonds',
    'Two of clubs',
    'Queen',
  ]);
});
