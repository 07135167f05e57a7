import {
  addCard,
  cardValue,
  type Hand,
  isBlackjack,
  isBust,
  outcomeOf,
  type Rules,
  type Spot,
  spotHand,
  threatensBlackjack,
} from '@soft17/rules';
import { type Cell, cellIndex, handRowIndex } from './cell.ts';
import { cardCount, fullCounts } from './counts.ts';
import type { Formula } from './formula.ts';
import { handOfValues, handTotalling, LOWEST_FINAL } from './payback.ts';

/** What a reason may say about a spot. The dealer's chances are for the upcard alone, and without a blackjack. */
export interface Facts {
  readonly rules: Rules;
  readonly spot: Spot;
  readonly hand: Hand;
  readonly cell: Cell;
  readonly dealerBust: number;
  /** The chance of a dealer's blackjack that is still to be revealed. */
  readonly lurkingBlackjack: number;
  /** The chance that the next card busts the hand. */
  readonly bust: number;
  /** The chance that the next card has such a value. */
  nextCard(wanted: (value: number) => boolean): number;
  standing(total: number): { wins: number; loses: number };
}

export function factsOf(rules: Rules, formula: Formula, spot: Spot): Facts {
  const [hand, up] = [spotHand(spot), cardValue(spot.up)];
  const left = [...fullCounts(rules.decks)];
  for (const card of [...spot.cards, spot.up]) left[cardValue(card) - 1]--;
  left[cardValue(spot.cards[0]) - 1] -= spot.hands - 1;
  const nextCard: Facts['nextCard'] = (wanted) =>
    cardCount(left.filter((_, at) => wanted(at + 1))) / cardCount(left);
  const lurks = rules.holeCard !== 'peek' && threatensBlackjack(up);
  const dealerBust = formula.dealerBust[up];
  return {
    rules,
    spot,
    hand,
    cell: formula.cells[cellIndex(handRowIndex(rules, hand, up, spot.hands, spot.funded), up)],
    dealerBust,
    lurkingBlackjack: lurks ? nextCard((value) => isBlackjack(handOfValues([up, value]))) : 0,
    bust: nextCard((value) => isBust(addCard(hand, value))),
    nextCard,
    standing(total) {
      const odds = { wins: dealerBust, loses: 0 };
      formula.dealerTotals[up].forEach((chance, final) => {
        const outcome = outcomeOf(rules, handTotalling(total), false, handTotalling(LOWEST_FINAL + final));
        if (outcome !== 'push') odds[outcome === 'win' ? 'wins' : 'loses'] += chance;
      });
      return odds;
    },
  };
}
