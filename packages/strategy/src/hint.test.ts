import { InputError, parseRules, PRESETS } from '@soft17/rules';
import { expect, test } from 'vitest';
import { parseCounts } from './counts.ts';
import { fullCounts, hint, solve } from './index.ts';

const oneDeck = parseRules({ base: 'vegas', decks: 1 });

test.each([
  { hand: '10 6', up: '10' },
  { hand: '\uFEFF t,6\r\n', up: ' k ' },
  { hand: 'K♥ 6s', up: 'Qd' },
  { hand: [10, '6'], up: 10 },
  { hand: 'T 6', up: 'T', shoe: ' 24, 24,24 24 24;24,24,24,24,96\n' },
  { hand: 'T 6', up: 'T', shoe: JSON.stringify(fullCounts(6)) },
])('reads %j as a person means it', (request) => {
  expect(hint(PRESETS.vegas, request)).toEqual(hint(PRESETS.vegas, { hand: 'T 6', up: 'T' }));
});

test.each([
  { why: 'three-card 11 hits', rules: 'vegas', hand: '2 4 5', up: '6', move: 'hit' },
  { why: 'three-card soft 18 stands', rules: 'vegas', hand: 'A 3 4', up: '6', move: 'stand' },
  { why: 'three-card 16 follows the chart', rules: 'vegas-s17', hand: '4 5 7', up: 'T', move: 'hit' },
  { why: 'a blackjack stands', rules: 'vegas', hand: 'A K', up: 'A', move: 'stand' },
  {
    why: 'a shoe changes no move',
    rules: 'vegas',
    hand: 'T 6',
    up: 'T',
    shoe: '0 0 0 0 0 1 0 0 0 30',
    move: 'hit',
  },
])('$why', ({ rules, move, ...request }) => {
  expect(hint(parseRules(rules), request).move).toBe(move);
});

test('a king and a jack are a pair only where equal values split', () => {
  expect(hint(PRESETS.classic, { hand: 'K J', up: '6' }).ev).not.toHaveProperty('split');
  expect(hint(PRESETS.vegas, { hand: 'K J', up: '6' }).ev).toHaveProperty('split');
});

test.each([
  { request: { hand: 'A A A A', up: 'A' }, message: 'too many aces: this takes 5, and the shoe holds 4' },
  { request: { hand: 'As 5d', up: 'A♠' }, message: 'Ace of spades is there 2 times' },
  { request: { hand: 'T T T T', up: '5' }, message: 'hand: is bust with 40' },
  { request: { hand: 'T', up: '5' }, message: 'hand: must have at least two cards' },
  { request: { hand: 'T X', up: '5' }, message: 'hand: "X" is not a card' },
  { request: { hand: 'T 6', up: '5 5' }, message: 'up: must be one card' },
  { request: { hand: 'T 6' }, message: 'up is missing' },
  { request: { hand: '2 '.repeat(1e6), up: '5' }, message: 'at most 200 characters' },
  { request: undefined, message: 'must be an object with hand and up' },
  { request: { hand: 'T 6', up: '5', shoe: '4 4 4 4 0 4 4 4 4 16' }, message: 'too many 5s' },
  { request: { hand: 'T 6', up: '5', shoe: '0 1 0 0 1 1 0 0 0 1' }, message: 'too few cards' },
  { request: { hand: 'T 6', up: 'A', shoe: '1 0 0 0 0 1 0 0 0 9' }, message: 'gives the dealer blackjack' },
])('refuses with "$message"', ({ request, message }) => {
  expect(() => hint(oneDeck, request)).toThrow(InputError);
  expect(() => hint(oneDeck, request)).toThrow(message);
});

test.each([
  { shoe: '4 4 4', message: 'must be ten counts, ace to ten, not 3' },
  { shoe: 52, message: 'must be ten counts' },
  {
    shoe: '4 4 4 4 -1 4 4 4 4 16',
    message: 'the number of 5s must be a whole number from 0 to 128, not "-1"',
  },
  { shoe: [4.5, 4, 4, 4, 4, 4, 4, 4, 4, 16], message: 'the number of aces' },
  { shoe: [4, 4, 4, 4, 4, 4, 4, 4, 4, 129], message: 'the number of ten-values' },
  { shoe: Array(10).fill(Object.create(null)), message: 'the number of aces' },
  { shoe: new Array(10), message: 'the number of aces' },
])('the shoe $shoe is refused', ({ shoe, message }) => {
  expect(() => parseCounts(shoe)).toThrow(message);
});

test('an empty shoe has no value', () => {
  expect(() => solve(oneDeck, Array(10).fill(0))).toThrow('too few cards');
});
