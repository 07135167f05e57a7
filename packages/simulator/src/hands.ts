import { addCard, EMPTY_HAND, type Hand, isBlackjack, isBust, RANKS, splitHand, total } from '@soft17/rules';

/**
 * A hand's place in the simulator's tables. Rows are `ROW_WIDTH` apart, so that a row plus a rank number or
 * an upcard's value is an index. The empty hand is row 0.
 */
export type Row = number;

const ROW_WIDTH = 16;

export const RANK_NUMBERS = RANKS.map((_, index) => index + 1);

function reachableHands(): Hand[] {
  const hands = new Set([EMPTY_HAND, ...RANK_NUMBERS.map(splitHand)]);
  // Iterating a set also visits what is added on the way.
  for (const hand of hands) {
    if (!isBust(hand)) for (const rank of RANK_NUMBERS) hands.add(addCard(hand, rank));
  }
  return [...hands];
}

/** The few hundred summaries that cards can make, in the order of their rows. */
export const HANDS: readonly Hand[] = reachableHands();

/** The length of a table that has a row for every hand. */
export const TABLE_SIZE = HANDS.length * ROW_WIDTH;

const ROWS = new Map(HANDS.map((hand, index) => [hand, index * ROW_WIDTH]));

export const rowOf = (hand: Hand): Row => ROWS.get(hand) ?? 0;

/** A table with a row for every hand. */
export function tabulate(cell: (hand: Hand, column: number) => number): Uint16Array {
  return new Uint16Array(TABLE_SIZE).map((_, at) => cell(HANDS[Math.floor(at / ROW_WIDTH)], at % ROW_WIDTH));
}

/** All that a payout depends on: a hand's total, or `BLACKJACK`. Always below `SCORES`. */
export const scoreOf = (hand: Hand): number => (isBlackjack(hand) ? BLACKJACK : total(hand));

/** No hand totals 1, since a lone ace is 11. */
export const BLACKJACK = 1;
export const SCORES = 32;

/** `AFTER[row + rank]` is the row of the hand with that card added. Column 0, no card, holds the score. */
export const AFTER = tabulate((hand, rank) => (rank ? rowOf(addCard(hand, rank)) : scoreOf(hand)));

/** By rank number, the row of one half of a split pair. */
export const SPLIT_HALF = Uint16Array.from([0, ...RANK_NUMBERS.map((rank) => rowOf(splitHand(rank)))]);
