import { expect, test } from 'vitest';
import { playStacked } from './fixtures/session.ts';
import { remarksOn } from './remarks.ts';
import { COMPUTER_PLACE, USER_PLACE } from './seats.ts';

const late = { base: 'classic', surrender: 'late' };
const early = { base: 'classic', surrender: 'early' };

test.each([
  ['classic', '5 T 6 A 9', 'double', 'Dealer blackjack: your extra $10 comes back.'],
  ['classic', '8 T 8 A T T', 'split stand stand', 'Dealer blackjack: your extra $10 comes back.'],
  ['mud', '5 T 6 9 A', 'double', 'Dealer blackjack: at this table it takes your extra $10 too.'],
  ['mud', 'T T 9 9', 'stand', 'The dealer wins ties here.'],
  ['mud', 'T 9 T A 8', 'stand', 'The dealer hits soft 20 here.'],
  ['vegas', 'T 6 T A 2', 'stand', 'The dealer hits soft 17 here.'],
  ['classic', 'A 9 K 9', '', 'Blackjack, paid at once, at 3 to 2.'],
  ['single-deck', 'A 9 K 9', '', 'Blackjack, paid at once, at 6 to 5.'],
  ['classic', 'A T K 9', '', 'Blackjack, paid at 3 to 2.'],
  ['classic', '5 T 6 A T', 'hit', 'A blackjack beats any other 21.'],
  ['classic', 'T 6 6 T T', 'hit', 'No hand is left to beat, so the dealer stops.'],
  [
    'classic',
    '8 6 8 T 5 T T T',
    'split hit stand',
    'You bust first, so you lose although the dealer busts too.',
  ],
  ['vegas', 'A 9 A 9 K 5', 'split', '21 after a split is not a blackjack. Split aces get one card each.'],
  [
    'vegas',
    'T A 9 K',
    'insure',
    'The dealer checked and has blackjack, so nobody plays. Insurance pays $10.',
  ],
  ['vegas', 'T A 9 5', 'insure', 'The dealer has no blackjack: your $5 of insurance is lost.'],
  ['vegas', 'T K 9 5', '', 'The dealer checked the hole card: no blackjack.'],
  [
    late,
    'T T 6 A',
    'surrender',
    'A late surrender does not count against a blackjack, so the whole bet is lost.',
  ],
  [early, 'T T 6 A', 'surrender', 'Early surrender keeps half your bet, even against a blackjack.'],
  ['classic', 'T 6 T A', 'stand', ''],
  ['classic', 'T T 9 9', 'stand', ''],
  ['classic', 'T T 9 A', '', ''],
])('at %j, %s and "%s": %s', (rules, cards, moves, remarks) => {
  expect(remarksOn(playStacked(rules, cards, moves).view).join(' ')).toBe(remarks);
});

test('a blackjack that has to wait says so, but only if it is the user’s', () => {
  const remarks = (first) =>
    remarksOn(playStacked('classic', 'A T T K 9 9', '', { seats: [first, USER_PLACE] }).view);
  expect(remarks(USER_PLACE)).toEqual(['Your blackjack waits: the dealer could have one too.']);
  expect(remarks(COMPUTER_PLACE)).toEqual([]);
});
