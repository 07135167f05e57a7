import { type Card, cardValue, DECK_SIZE, hiLo, type Rules, runningCount, SUITS, TEN } from '@soft17/rules';
import { cardCount, type Counts, fullCounts } from './counts.ts';

/**
 * A typical shoe is half dealt, but keeps two decks (or its only one): with fewer, taking a hand out of one
 * evenly dealt shoe would matter far more than it does on average over all the ways of dealing it.
 */
export const typicalDecks = ({ decks }: Rules): number => Math.max(decks / 2, Math.min(decks, 2));

/** Ten points of running count take one card from each low rank, and add one to each high rank. */
const LOW_THEN_HIGH = [4, TEN, 2, TEN, 6, 1, 3, TEN, 5, TEN];
export const EVEN_STEP = LOW_THEN_HIGH.length;

/** The typical shoe with this running count, spread over the ranks as evenly as whole cards allow. */
export function shoeAtRunningCount(rules: Rules, running: number): number[] {
  const shoe = [...fullCounts(typicalDecks(rules))];
  const points = Math.min(Math.abs(running), EVEN_STEP * SUITS.length * typicalDecks(rules));
  for (let point = 0; point < points; point++) {
    const value = LOW_THEN_HIGH[point % EVEN_STEP];
    shoe[value - 1] -= Math.sign(running) * hiLo(value);
  }
  return shoe;
}

/**
 * A half-dealt shoe, before the round's cards are dealt, that has this true count once the `visible` cards
 * are dealt from it and counted. It always holds those cards.
 */
export function typicalShoe(rules: Rules, trueCount: number, visible: readonly Card[] = []): Counts {
  const unseen = cardCount(fullCounts(typicalDecks(rules))) - visible.length;
  const shoe = shoeAtRunningCount(
    rules,
    Math.round((trueCount * unseen) / DECK_SIZE) - runningCount(visible),
  );
  return shoe.map((count, at) =>
    Math.max(count, visible.filter((card) => cardValue(card) === at + 1).length),
  );
}
