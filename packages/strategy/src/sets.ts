import { TEN } from '@soft17/rules';

/**
 * The order in which cards arrive changes neither a hand's total nor what is left in the shoe, so the solver
 * treats a hand as an unordered set. There are 3,083 sets of 21 points or less, aces counted as 1. They are
 * numbered by their points, so a set comes before every set that can be drawn from it.
 */
export interface CardSets {
  /** At `set * ROW + value`: the set with one more card of that value. */
  readonly next: Uint16Array;
  /** At `set * ROW + value`: how many cards of that value it holds. At `set * ROW`: how many in all. */
  readonly held: Uint8Array;
  /** At `points`: how many sets have that many points or fewer. */
  readonly upTo: Uint16Array;
  /** At `set`: the value of its highest card. */
  readonly highest: Uint8Array;
  /** At `set`: the set with one such card fewer. */
  readonly withoutHighest: Uint16Array;
}

export const ROW = TEN + 1;
export const NO_CARDS = 0;
export const MOST_POINTS = 21;

const CAPACITY = 1 << 12;

function listSets(): CardSets {
  const next = new Uint16Array(CAPACITY * ROW);
  const held = new Uint8Array(CAPACITY * ROW);
  const upTo = new Uint16Array(MOST_POINTS + 1);
  const highest = new Uint8Array(CAPACITY);
  const withoutHighest = new Uint16Array(CAPACITY);
  let count = (upTo[0] = 1);
  for (let points = 1; points <= MOST_POINTS; points++) {
    // Highest card first: a set is made when its highest card is added, and found again by the other routes.
    for (let value = Math.min(points, TEN); value > 0; value--) {
      const smaller = points - value;
      for (let set = smaller && upTo[smaller - 1]; set < upTo[smaller]; set++) {
        if (value < highest[set]) {
          next[set * ROW + value] = next[next[withoutHighest[set] * ROW + value] * ROW + highest[set]];
          continue;
        }
        held.copyWithin(count * ROW, set * ROW, (set + 1) * ROW);
        held[count * ROW]++;
        held[count * ROW + value]++;
        highest[count] = value;
        withoutHighest[count] = set;
        next[set * ROW + value] = count++;
      }
    }
    upTo[points] = count;
  }
  return { next, held, upTo, highest, withoutHighest };
}

let listed: CardSets | undefined;

export const cardSets = (): CardSets => (listed ??= listSets());

export const setOf = (values: readonly number[]): number =>
  values.reduce((set, value) => cardSets().next[set * ROW + value], NO_CARDS);
