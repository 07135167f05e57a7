// Worked from docs/rules.md. packages/verify checks the same things in every state.
import { PRESETS } from '@soft17/rules';
import { createActor } from 'xstate';
import { expect, test } from 'vitest';
import {
  inPlay,
  isSettled,
  netOf,
  parseRecord,
  playScript,
  roundMachine,
  spotOf,
  startRound,
  viewOf,
  whyNot,
} from './index.ts';

const after = (cards, moves = '', rest = {}) =>
  playScript(parseRecord({ rules: 'vegas', bankroll: 100, bets: [10], cards, moves, ...rest })).snapshot;

test('with no input, the table is classic and has $1,000', () => {
  const { context } = createActor(roundMachine).getSnapshot();
  expect(context).toEqual({ rules: PRESETS.classic, bankroll: 100_000, seats: [], dealer: [] });
  expect(() => inPlay(context)).toThrow('No hand is in play');
});

test.each([
  { why: 'a double is staked', cards: '6 T 5 9', moves: 'double', inHand: 80, net: 0 },
  { why: 'and comes back with its winnings', cards: '6 T 5 9 T', moves: 'double', inHand: 120, net: 20 },
  { why: 'insurance is lost at the peek', cards: 'T A T 8', moves: 'insure', inHand: 85, net: -5 },
  { why: 'and is not lost again', cards: 'T A T 8', moves: 'insure stand', inHand: 105, net: 5 },
  { why: 'insurance that wins covers the bet', cards: 'T A T K', moves: 'insure', inHand: 100, net: 0 },
  { why: 'declining costs nothing', cards: 'T A T 8', moves: 'decline stand', inHand: 110, net: 10 },
])('$why', ({ cards, moves, inHand, net }) => {
  const { bankroll, seats } = after(cards, moves).context;
  expect([bankroll, netOf(seats[0])]).toEqual([inHand * 100, net * 100]);
});

test('a seat with its own money leaves the bankroll alone', () => {
  const { bankroll, seats } = after('T T T 9', 'stand', { ownFunds: [25] }).context;
  expect([bankroll, seats[0].ownFunds]).toEqual([10_000, 3500]);
});

test('a blackjack is paid as soon as the peek clears it, and its turn is over', () => {
  const { context } = after('A 9 T K 9 5', '', { bets: [10, 10] });
  expect(context.bankroll).toBe(10_500);
  expect(after('A 9 T K 9 A', '', { bets: [10, 10] }).context.seats[1].hands[0].finished).toBe(true);
});

test.each([
  {
    why: 'one split hand of two still stands',
    cards: '8 6 8 T T 5 T',
    moves: 'split stand hit',
    waits: true,
  },
  {
    why: 'one seat of two awaits a blackjack',
    rules: 'european',
    bets: [10, 10],
    cards: 'A T T K 6 T',
    moves: 'hit',
    waits: true,
  },
  {
    why: 'a bust first bet is lost either way',
    rules: { base: 'european', dealerBlackjackTakes: 'original-bet' },
    cards: 'T T 6 T',
    moves: 'hit',
    waits: false,
  },
])('the dealer draws ($waits) when $why', ({ cards, moves, waits, ...rest }) => {
  const snapshot = after(cards, moves, rest);
  expect([snapshot.matches({ dealerPlay: 'drawing' }), isSettled(snapshot)]).toEqual([waits, !waits]);
});

test('the view follows the phase and the hand in play', () => {
  const shown = (snapshot) => [viewOf(snapshot).phase, viewOf(snapshot).turn];
  expect(shown(startRound(PRESETS.vegas, 100))).toEqual(['bet', undefined]);
  expect(shown(after('8 6'))).toEqual(['deal', undefined]);
  expect(shown(after('8 6 8 T'))).toEqual(['playerTurns', { seat: 0, hand: 0 }]);
  expect(shown(after('8 6 8 T T 3', 'split stand'))).toEqual(['splitHands', { seat: 0, hand: 1 }]);
  expect(spotOf(after('8 6 8 T T 3', 'split stand'))).toEqual({
    cards: ['8', '3'],
    up: '6',
    hands: 2,
    funded: true,
  });
});

test.each([
  [startRound(PRESETS.vegas, 100), { type: 'HIT' }, 'The table is waiting for a bet.'],
  [after('T'), { type: 'BET', bets: [100] }, 'The table is waiting for a card.'],
  [after('T'), { type: 'CARD', card: '10' }, 'That is not a card.'],
  [
    after('A 6 A T A', 'split', { rules: 'vegas-s17' }),
    { type: 'HIT' },
    'Split aces get one card each here.',
  ],
])('a refusal has its reason: %#', (snapshot, event, sentence) => {
  expect(whyNot(snapshot, event)).toBe(sentence);
});
