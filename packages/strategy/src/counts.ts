import { ACE, InputError, quote, RANKS, RULE_CHOICES, SUITS, TEN, words } from '@soft17/rules';

/** A shoe by value: ten counts, ace to ten, before the round's cards are dealt. */
export type Counts = readonly number[];

export const fullCounts = (decks: number): Counts =>
  Array.from({ length: TEN }, (_, at) => decks * SUITS.length * (at + 1 === TEN ? RANKS.length - at : 1));

/** The most cards of one value that a shoe may hold: the ten-values of the largest shoe. */
export const mostOfAValue = (): number => fullCounts(Math.max(...RULE_CHOICES.decks))[TEN - 1];

const plural = (value: number): string =>
  value === ACE ? 'aces' : value === TEN ? 'ten-values' : `${value}s`;

/** Reads ten counts, ace to ten, from a list or from text such as "24,24,24,24,24,24,24,24,24,96". */
export function parseCounts(input: unknown): Counts {
  const items = typeof input === 'string' ? words(input.trim().replace(/^\[(.*)\]$/s, '$1')) : input;
  if (!Array.isArray(items) || items.length !== TEN) {
    const given = Array.isArray(items) ? `, not ${items.length}` : '';
    throw new InputError(`shoe: must be ten counts, ace to ten${given}`);
  }
  const most = mostOfAValue();
  return Array.from(items, (item: unknown, at) => {
    const count = typeof item === 'string' && /^\s*\d+\s*$/.test(item) ? Number(item) : item;
    if (typeof count === 'number' && Number.isInteger(count) && count >= 0 && count <= most) return count;
    const given = typeof item === 'string' || typeof item === 'number' ? `, not ${quote(String(item))}` : '';
    throw new InputError(
      `shoe: the number of ${plural(at + 1)} must be a whole number from 0 to ${most}${given}`,
    );
  });
}

export const cardCount = (shoe: Counts): number => shoe.reduce((sum, count) => sum + count, 0);

/** The shoe once cards of these values are dealt from it. */
export function without(shoe: Counts, values: readonly number[]): Counts {
  const left = [...shoe];
  for (const value of values) left[value - 1]--;
  const short = left.findIndex((count) => count < 0);
  if (short < 0) return left;
  const [needed, held] = [shoe[short] - left[short], shoe[short]];
  throw new InputError(`too many ${plural(short + 1)}: this takes ${needed}, and the shoe holds ${held}`);
}

const HIGHEST_HIT = 20;
const DEALER_FINISHES = 17;

/**
 * Refuses a shoe that could run out while a seat plays this many hands, since no value is defined then.
 * Counting aces as 1, a hand takes at most 20 and one more card, and the dealer needs at most 17.
 */
export function requireRound(shoe: Counts, hands: number): void {
  const points = shoe.reduce((sum, count, at) => sum + count * (at + 1), 0);
  const highestCard = shoe.findLastIndex((count) => count > 0) + 1;
  const needed = hands * (HIGHEST_HIT + highestCard) + DEALER_FINISHES;
  if (points >= needed) return;
  throw new InputError(
    `shoe: too few cards to be sure of finishing a round${hands > 1 ? ` with ${hands} split hands` : ''}; ` +
      `with aces as 1 they add up to ${points}, and it can take ${needed}`,
  );
}
