import { expect, test } from 'vitest';
import { commentaryOn } from './commentary.ts';
import { playStacked } from './fixtures/session.ts';
import { COMPUTER_PLACE, USER_PLACE } from './seats.ts';

const said = ({ frames, round }) =>
  frames.flatMap((frame, at) => commentaryOn(frames[at - 1], frame, round.events));

test('each card, move and result is said once, in order', () => {
  expect(said(playStacked('classic', '8s 6s 8d Kh 3s 9s Ts 2d', 'split hit stand stand'))).toEqual([
    'You: bet $10.',
    'You: Eight of spades.',
    'Dealer: Six of spades.',
    'You: Eight of diamonds, hard 16.',
    'Dealer: a card face down.',
    'You: split.',
    'You, hand 1: Three of spades, hard 11.',
    'You: hit.',
    'You, hand 1: Nine of spades, hard 20.',
    'You: stand.',
    'You to play hand 2.',
    'You, hand 2: Ten of spades, hard 18.',
    'You: stand.',
    'Dealer: turns over King of hearts, hard 16.',
    'Dealer: Two of diamonds, hard 18.',
    'You, hand 1: beats the dealer, won $10.',
    'You, hand 2: a tie, bet returned.',
  ]);
});

test('seats are told apart, insurance included', () => {
  const seats = [USER_PLACE, COMPUTER_PLACE, USER_PLACE];
  const lines = said(playStacked('vegas', 'Ts Td Th As 9s 9d 8h Kd', 'insure decline', { seats }));
  expect(lines.slice(11)).toEqual([
    'Seat 1 to play, hard 19.',
    'Seat 1: insure.',
    'Computer 2: decline.',
    'Seat 3 to play, hard 18.',
    'Seat 3: decline.',
    'Dealer: turns over King of diamonds, blackjack.',
    'Seat 1: the dealer has blackjack, lost $10.',
    'Seat 1: insurance won $10.',
    'Computer 2: the dealer has blackjack, lost $10.',
    'Seat 3: the dealer has blackjack, lost $10.',
  ]);
});
