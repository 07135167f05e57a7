import { addCard, type Hand, handSize, hardTotal, type Play, TEN, total } from '@soft17/rules';
import { cardSets, MOST_POINTS, ROW } from './sets.ts';
import type { HandTree } from './tree.ts';

/** A hand of a tree, and the chance of holding it. */
export interface Holding {
  readonly set: number;
  readonly hand: Hand;
  readonly chance: number;
}

/** The mean of some figure over these hands, weighted by their chance. */
export function average<Held extends Holding>(
  holdings: readonly Held[],
  figure: (held: Held) => number,
): number {
  let sum = 0;
  let all = 0;
  for (const held of holdings) {
    sum += held.chance * figure(held);
    all += held.chance;
  }
  return sum / all;
}

/** Picks the play for a hand under 21, and is told the chance of being asked. It never splits. */
export type Strategy = (set: number, hand: Hand, chance: number) => Play;

/** Plays these hands to their end by a fixed strategy. Returns the sum of their worth, weighted by chance. */
export function follow(tree: HandTree, starts: readonly Holding[], strategy: Strategy): number {
  const { next } = cardSets();
  const chances = new Float64Array(tree.size);
  const hands = new Uint16Array(tree.size);
  for (const { set, hand, chance } of starts) {
    chances[set] += chance;
    hands[set] = hand;
  }
  let worth = 0;
  for (let set = 0; set < tree.size; set++) {
    const chance = chances[set];
    if (chance === 0) continue;
    const hand = hands[set];
    let play: Play = 'hit';
    if (total(hand) === MOST_POINTS) play = 'stand';
    else if (handSize(hand) > 1) play = strategy(set, hand, chance * tree.played(set));
    if (play !== 'hit') {
      worth += chance * tree.worth(set, hand, play);
      continue;
    }
    // Counted as a bust for now; each card that does not bust the hand takes its share back.
    worth += chance * tree.lost(set);
    for (let value = Math.min(TEN, MOST_POINTS - hardTotal(hand)); value > 0; value--) {
      const drawn = chance * tree.chance(set, value);
      const nextSet = next[set * ROW + value];
      chances[nextSet] += drawn;
      hands[nextSet] = addCard(hand, value);
      if (drawn) worth -= drawn * tree.lost(nextSet);
    }
  }
  return worth;
}
