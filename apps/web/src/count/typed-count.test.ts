import { expect, test } from 'vitest';
import { division } from './tray-words.ts';
import { flipSign, parseCount } from './typed-count.ts';

test.each([
  ['3', 3],
  [' +3 ', 3],
  ['-12', -12],
  ['−2', -2],
  ['-0', 0],
  ['07', 7],
  ['-', undefined],
  ['2.5', undefined],
  ['--1', undefined],
  ['1e2', undefined],
])('%j is read as %s', (text, count) => expect(parseCount(text)).toBe(count));

test('the sign key works before or after the digits', () => {
  expect(['', '3', '+3', '-3', '−3'].map(flipSign)).toEqual(['−', '−3', '−3', '3', '3']);
});

test.each([
  { running: 7, decksLeft: 2.5, count: 2, words: '+7 ÷ 2½ is +2.8, which rounds down to +2.' },
  { running: -1, decksLeft: 3, count: -1, words: '−1 ÷ 3 is about −0.33, which rounds down to −1.' },
  { running: -2, decksLeft: 0.5, count: -4, words: '−2 ÷ ½ is −4.' },
])('$words', ({ words, ...sum }) => expect(division(sum)).toBe(words));
