import {
  ACE,
  type Card,
  cardValue,
  EMPTY_HAND,
  InputError,
  insurancePercent,
  isBust,
  legalPlays,
  type Rules,
  type Spot,
  spotHand,
  TEN,
  total,
} from '@soft17/rules';
import { Column } from './column.ts';
import { cardCount, type Counts, fullCounts, parseCounts, requireRound, without } from './counts.ts';
import { blackjack } from './payback.ts';
import { setOf } from './sets.ts';
import { splitWorth } from './split.ts';
import type { Values } from './values.ts';

function requireSpot(spot: Spot, shoe: Counts): void {
  const hand = spotHand(spot);
  if (spot.cards.length < 2) throw new InputError('hand: must have at least two cards');
  if (isBust(hand)) {
    const points = spot.cards.reduce((sum, card) => sum + cardValue(card), 0);
    throw new InputError(
      `hand: is bust with ${Math.max(points, total(hand))}, so there is nothing to decide`,
    );
  }
  const pairCards = new Array<Card>(spot.hands - 1).fill(spot.cards[0]);
  without(shoe, [...spot.cards, ...pairCards, spot.up].map(cardValue));
  requireRound(shoe, spot.hands);
}

/**
 * The value of each legal play for these exact cards. After a split it is the value of this hand alone, with
 * the other pair cards out of the shoe, as if it were the hand that carries the original bet.
 */
export function spotValues(rules: Rules, spot: Spot, shoe: Counts = fullCounts(rules.decks)): Values {
  requireSpot(spot, parseCounts(shoe));
  const column = new Column(rules, cardValue(spot.up), shoe);
  const cards = spot.cards.map(cardValue);
  const split = spot.hands > 1;
  const tree = split ? column.afterSplit(cards[0], spot.hands - 1) : column.unsplit;
  const set = setOf(split ? cards.slice(1) : cards);
  const played = tree.played(set);
  if (played === 0) {
    throw new InputError('shoe: every card left gives the dealer blackjack, so this hand is never played');
  }
  const values: Values = {};
  for (const play of legalPlays(rules, spot)) {
    const worth =
      play === 'split'
        ? splitWorth(column, cards[0], spot.hands)
        : tree.worth(set, spotHand(spot), play) + (split ? column.originalBet(tree, set) : 0);
    values[play] = worth / played;
  }
  return values;
}

/** The value of insuring these cards against an ace, per original bet. Declining is worth 0. */
export function insuranceValue(
  rules: Rules,
  cards: readonly Card[],
  shoe: Counts = fullCounts(rules.decks),
): number {
  const left = without(shoe, [ACE, ...cards.map(cardValue)]);
  if (cardCount(left) === 0) throw new InputError('shoe: has no card left for the dealer');
  const ten = left[TEN - 1] / cardCount(left);
  return (ten * insurancePercent(blackjack()) + (1 - ten) * insurancePercent(EMPTY_HAND)) / 100;
}
