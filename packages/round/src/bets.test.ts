import { PRESETS } from '@soft17/rules';
import { expect, test } from 'vitest';
import { startRound, whyNot } from './index.ts';

const refusal = (bet) => whyNot(startRound(PRESETS.vegas, 700), { type: 'BET', ...bet });

test.each([
  { bets: [100] },
  { bets: [700] },
  { bets: Array(7).fill(100) },
  { bets: [700, 900], ownFunds: [null, 900] },
  { bets: [900, 700], ownFunds: [900] },
])('with $7 in hand, %j is taken', (bet) => expect(refusal(bet)).toBeUndefined());

const seats = 'A round has 1 to 7 seats, with one bet each.';
const whole = 'The bet of seat 2 must be a whole amount of at least $1.';

test.each([
  [{}, seats],
  [{ bets: [] }, seats],
  [{ bets: Array(8).fill(100) }, seats],
  ...[0, -100, 150, NaN, '100', 1e18].map((bet) => [{ bets: [100, bet] }, whole]),
  [{ bets: [400, 400] }, 'Betting $8 takes more than the $7 in hand.'],
  [{ bets: [100, 200], ownFunds: [null, 199] }, 'Seat 2 cannot cover its bet.'],
  [{ bets: [100], ownFunds: [NaN] }, 'Seat 1 cannot cover its bet.'],
  [{ bets: [100], ownFunds: [null, 500] }, 'Own funds are given for a seat that has no bet.'],
])('with $7 in hand, %j is refused', (bet, sentence) => expect(refusal(bet)).toBe(sentence));
