import { type Card, type Cents, RANKS, type Rules, UNIT } from '@soft17/rules';
import { lowTotal } from './referee/house.ts';
import type { Scope } from './walk.ts';

// An odd bet, so that halves and fifths of it are no whole units.
const BET = 7 * UNIT;
const VALUES = RANKS.slice(0, 10);

/** From `least`, every half bet up to `spare` bets more. */
const bankrolls = (least: Cents, spare: number): Cents[] =>
  Array.from({ length: 2 * spare + 1 }, (_, halves) => least + (halves * BET) / 2);

/** Enough to insure, split to the limit and double every hand. */
const mostSpare = (rules: Rules) => 2 * rules.maxHands - 0.5;

/** One seat with any bankroll. Every card value everywhere, and every rank where it could make a pair. */
export const oneSeat = (rules: Rules): Scope => ({
  bankrolls: bankrolls(BET, mostSpare(rules)),
  bet: { type: 'BET', bets: [BET] },
  cards: ({ ask }) => (ask.hand && ask.hand.cards.length < 2 ? RANKS : VALUES),
  playOnly: true,
});

const HOLE_CARDS = { A: ['A', 'T'], 2: ['2', '3'] } as const;

/**
 * What `oneSeat` leaves out: every way that split hands can stand together, against every dealer's hand. Split
 * twos reach them all: 2 9 draws or doubles to each total from 16 to 21, and 2 T draws or doubles to a bust.
 * The dealer has blackjack, or starts from A A, 2 2 or 2 3, which draw to every other hand.
 */
export const splitShowdowns = (rules: Rules): Scope => ({
  bankrolls: [BET * (1 + mostSpare(rules))],
  bet: { type: 'BET', bets: [BET] },
  cards: ({ ask: { hand, phase }, dealer }) => {
    if (phase === 'dealerPlay' || (!hand && rules.holeCard === 'none')) return VALUES;
    if (!hand) return dealer.length ? HOLE_CARDS[dealer[0] as 'A' | '2'] : ['A', '2'];
    if (!hand.split) return ['2'];
    if (hand.cards.length === 1) return ['2', '9', 'T'];
    return lowTotal(hand.cards) === 11 ? VALUES.slice(4) : ['T'];
  },
  moves: ({ ask: { hand } }) => {
    if (!hand) return ['insure', 'decline'];
    if (!hand.split) return ['split'];
    return hand.cards.length > 2 || lowTotal(hand.cards) === 4 ? ['stand', 'split'] : ['hit', 'double'];
  },
  playOnly: false,
});

/** Aces, fives and tens make blackjacks, pairs, soft 17 and a double on 10. A king makes a pair by value alone. */
const fewRanks: Scope['cards'] = ({ ask, seats }): Card[] =>
  ask.seat === seats[0] && ask.hand?.cards.length === 1 ? ['A', '5', 'T', 'K'] : ['A', '5', 'T'];

/** One seat on few ranks, with each of these numbers of bets to spare. */
export const oneSeatFewRanks = (spares: readonly number[]): Scope => ({
  bankrolls: spares.map((spare) => BET * (1 + spare)),
  bet: { type: 'BET', bets: [BET] },
  cards: fewRanks,
  playOnly: true,
});

/** Two seats on few ranks. The first bets twice as much, so it can be short of money when the second is not. */
export const twoSeats = (spares: readonly number[]): Scope => ({
  bankrolls: spares.map((spare) => BET * (3 + spare)),
  bet: { type: 'BET', bets: [2 * BET, BET] },
  cards: fewRanks,
  playOnly: true,
});
