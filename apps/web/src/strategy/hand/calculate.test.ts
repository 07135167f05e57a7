import { PRESETS } from '@soft17/rules';
import { hint } from '@soft17/strategy';
import { expect, test } from 'vitest';
import { calculate, questionOf } from './calculate.ts';

const single = PRESETS['single-deck'];
const ask = (hand, up, seen = '', hands = 1) => calculate(single, questionOf({ hand, up, seen }, hands));

test('cards already seen leave the shoe, however they are typed', () => {
  const { values, unseen } = ask('10♥, 6s', ' k ', '5 5,5; q');
  expect(values).toEqual(hint(single, { hand: 'T 6', up: 'T', shoe: [4, 4, 4, 4, 1, 4, 4, 4, 4, 15] }).ev);
  expect(unseen).toBe(45);
});

test('insurance is priced by the unseen tens, and only where it is offered', () => {
  // 16 tens in 46 cards: half a bet wins 2 to 1, or is lost.
  expect(ask('5 6', 'A', '2 3 4').insurance).toBeCloseTo(16 / 46 - 0.5 * (30 / 46), 12);
  expect(ask('5 6 2', 'A').insurance).toBeUndefined();
  expect(ask('5 6', 'T').insurance).toBeUndefined();
});

test('after a split the other pair card is gone, and the table’s limits apply', () => {
  const { values, unseen } = ask('8 3', '6', '', 2);
  expect([Object.keys(values), unseen]).toEqual([['hit', 'stand'], 48]);
});

test('there is no question until there are two cards and an upcard', () => {
  expect(questionOf({ hand: 'T', up: '6', seen: '' }, 1)).toBeUndefined();
  expect(questionOf({ hand: 'T 6', up: ' ', seen: '' }, 1)).toBeUndefined();
});

test.each([
  [['T X', '6'], /Your cards: "X" is not a card/],
  [['T 6', '6 7'], /Dealer’s card: must be one card/],
  [['T 6 K', '6'], /bust with 26/],
  [['A A', 'A', 'A A'], /too many aces: this takes 5, and the shoe holds 4/],
  [['T 6', '6', '2 '.repeat(1300)], /Cards already seen: must be at most 2500/],
])('refusal %# names its cause', (typed, cause) => expect(() => ask(...typed)).toThrow(cause));
