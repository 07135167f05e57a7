import { cardValue, DECK_SIZE, type Move, type Rules, runningCount, TEN } from '@soft17/rules';
import { EVEN_STEP, typicalDecks, typicalShoe } from '@soft17/strategy';
import { type Decision, decisionValues, type MoveValues } from '../decision.ts';

/** A count further from zero is priced as this one, so that one deck keeps some cards of every rank. */
const FURTHEST = 20;

/**
 * Each legal move's value for these exact cards, in a typical shoe that has this true count once they are
 * counted. A count of 3 stands for everything from 3 to 4, so it is priced at 3.5. As for the indices, the
 * values are read between the two nearest even shoes, since it matters which odd cards any other would lack.
 */
export function valuesAtCount(rules: Rules, decision: Decision, trueCount: number): MoveValues {
  const { cards, up, hands } = decision.spot;
  const visible = [...cards, ...Array.from({ length: hands - 1 }, () => cards[0]), up];
  const decks = (typicalDecks(rules) * DECK_SIZE - visible.length) / DECK_SIZE;
  const middle = Math.max(-FURTHEST, Math.min(FURTHEST, trueCount)) + 0.5;
  const steps = (middle * decks - runningCount(visible)) / EVEN_STEP;
  // Resplitting tens pays only above their index, and a straight line across that bend would overprice it below.
  const tens = cards.every((card) => cardValue(card) === TEN);
  const table: Rules =
    tens && hands < rules.maxHands ? { ...rules, maxHands: (hands + 1) as Rules['maxHands'] } : rules;
  const [low, high] = [Math.floor(steps), Math.floor(steps) + 1].map((step) =>
    decisionValues(
      table,
      decision,
      typicalShoe(rules, (step * EVEN_STEP + runningCount(visible)) / decks, visible),
    ),
  );
  const share = steps - Math.floor(steps);
  return Object.fromEntries(
    (Object.entries(low) as [Move, number][]).map(([move, value]) => [
      move,
      value + share * ((high[move] ?? value) - value),
    ]),
  );
}
