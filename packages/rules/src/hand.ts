import { ACE, type Card, rankNumber, rankValue, TEN } from './card.ts';

/**
 * All that the rules need to know of a hand, in one small integer:
 *
 *   bits 0-4   the total with aces counted as 1
 *   bit  5     holds an ace
 *   bits 6-7   number of cards, 3 meaning three or more
 *   bit  8     came from a split
 *   bit  9     came from splitting aces
 *   bits 10-11 with one card, which ten-value it is; with two, how well they match
 */
export type Hand = number;

const HARD_TOTAL = 31;
const HAS_ACE = 1 << 5;
const SIZE_SHIFT = 6;
const FROM_SPLIT = 1 << 8;
const SPLIT_ACE = 1 << 9;
const MATCH_SHIFT = 10;
const SAME_VALUE = 1;
const SAME_RANK = 2;

export const EMPTY_HAND: Hand = 0;

export const hardTotal = (hand: Hand): number => hand & HARD_TOTAL;
/** The number of cards, counted no further than three. */
export const handSize = (hand: Hand): number => (hand >> SIZE_SHIFT) & 3;
export const isSoft = (hand: Hand): boolean => (hand & HAS_ACE) !== 0 && hardTotal(hand) <= 11;
export const total = (hand: Hand): number => hardTotal(hand) + (isSoft(hand) ? 10 : 0);
export const isBust = (hand: Hand): boolean => hardTotal(hand) > 21;
export const isFromSplit = (hand: Hand): boolean => (hand & FROM_SPLIT) !== 0;
export const isSplitAce = (hand: Hand): boolean => (hand & SPLIT_ACE) !== 0;
export const isBlackjack = (hand: Hand): boolean =>
  handSize(hand) === 2 && total(hand) === 21 && !isFromSplit(hand);
export const isPairByValue = (hand: Hand): boolean => handSize(hand) === 2 && hand >> MATCH_SHIFT !== 0;
export const isPairByRank = (hand: Hand): boolean =>
  handSize(hand) === 2 && hand >> MATCH_SHIFT === SAME_RANK;

function matchAfter(hand: Hand, rank: number): number {
  const value = rankValue(rank);
  if (handSize(hand) === 0) return rank - value;
  if (handSize(hand) > 1 || hardTotal(hand) !== value) return 0;
  return hand >> MATCH_SHIFT === rank - value ? SAME_RANK : SAME_VALUE;
}

/** The hand with one more card, given by rank number. */
export function addCard(hand: Hand, rank: number): Hand {
  return (
    Math.min(hardTotal(hand) + rankValue(rank), HARD_TOTAL) |
    (hand & (HAS_ACE | FROM_SPLIT | SPLIT_ACE)) |
    (rank === ACE ? HAS_ACE : 0) |
    (Math.min(handSize(hand) + 1, 3) << SIZE_SHIFT) |
    (matchAfter(hand, rank) << MATCH_SHIFT)
  );
}

/** One half of a pair that has just been split. */
export const splitHand = (rank: number): Hand => addCard(FROM_SPLIT | (rank === ACE ? SPLIT_ACE : 0), rank);

/** The summary of real cards. In a hand from a split, the first card is the pair card. */
export function handOf(cards: readonly Card[], fromSplit = false): Hand {
  let hand = EMPTY_HAND;
  for (const card of cards) {
    hand = fromSplit && hand === EMPTY_HAND ? splitHand(rankNumber(card)) : addCard(hand, rankNumber(card));
  }
  return hand;
}

/** Whether a dealer who shows this value could have blackjack. */
export const threatensBlackjack = (up: number): boolean => up === ACE || up === TEN;

/** A total as people say it: "soft 17", "hard 12", "blackjack", "bust 24". */
export function totalName(hand: Hand): string {
  if (isBlackjack(hand)) return 'blackjack';
  if (isBust(hand)) return `bust ${total(hand)}`;
  return `${isSoft(hand) ? 'soft' : 'hard'} ${total(hand)}`;
}
