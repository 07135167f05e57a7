// Whether shuffles favour any order. Each figure is a chi-square statistic in standard deviations from its mean.
import { clearTable, DECK_SIZE, newShoe } from '@soft17/rules';

const ONE_DECK = { decks: 1, penetration: 0 } as const;

/** Gives one shuffled deck after another. */
export type Shuffles = () => readonly string[];

/** A fair shuffle passes each figure all but about twice in a million times. */
const FAIR_WITHIN = 4.75;

function deviations(counts: readonly number[], freedom: number, scale = 1): number {
  const expected = counts.reduce((sum, count) => sum + count, 0) / counts.length;
  const chiSquare = scale * counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  // Wilson and Hilferty's cube root makes it close to normal.
  const variance = 2 / (9 * freedom);
  return (Math.cbrt(chiSquare / freedom) - (1 - variance)) / Math.sqrt(variance);
}

export interface Bias {
  /** How often each card lands in each place. */
  readonly places: number;
  /** How often each two cards are the first two dealt. */
  readonly openings: number;
  /** How often each first card follows each first card of the shuffle before. */
  readonly succession: number;
}

export function biasOf(next: Shuffles, shuffles: number): Bias {
  const size = DECK_SIZE;
  const first = next();
  const numbers = new Map(first.map((card, number) => [card, number]));
  const [places, openings, succession] = [0, 1, 2].map(() => new Array<number>(size * size).fill(0));
  for (let made = 0, before = 0; made < shuffles; made++) {
    const order = next().map((card) => numbers.get(card) ?? NaN);
    order.forEach((card, place) => places[card * size + place]++);
    openings[order[0] * size + order[1]]++;
    // Disjoint pairs of shuffles, so that the counts are independent.
    if (made % 2) succession[before * size + order[0]]++;
    before = order[0];
  }
  return {
    // A card takes one place in each shuffle, which leaves this table a little more spread than a free one.
    places: deviations(places, (size - 1) ** 2, (size - 1) / size),
    openings: deviations(
      openings.filter((_, at) => at % (size + 1) !== 0),
      size * (size - 1) - 1,
    ),
    succession: deviations(succession, size * size - 1),
  };
}

export const isFair = (bias: Bias): boolean =>
  Object.values(bias).every((figure) => Math.abs(figure) < FAIR_WITHIN);

/** The shoes of one sitting, in which each shuffle seeds the next. */
export function oneSitting(seed: number): Shuffles {
  let shoe = newShoe(ONE_DECK, seed);
  return () => (shoe = clearTable(ONE_DECK, shoe, [])).cards;
}

/** The first shoes of sittings whose seeds count up, as seeds from a clock would. */
export const countingSeeds =
  (seed: number): Shuffles =>
  () =>
    newShoe(ONE_DECK, seed++).cards;
