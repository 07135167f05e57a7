import { type Play, type Rank, RANKS, type Rules } from '@soft17/rules';
import { UPCARDS } from './cell.ts';
import { Column } from './column.ts';
import { cardCount, type Counts, fullCounts, parseCounts, requireRound } from './counts.ts';
import { startResult, startsOf, startValues } from './starts.ts';
import { bestPlay, bestValue, type Values } from './values.ts';

/** Two cards against an upcard. `T` stands for any ten-value. */
export interface StartingHand {
  /** The lower card first, an ace being lowest: "A 7", "6 T". */
  readonly hand: `${Rank} ${Rank}`;
  readonly up: Rank;
  /** The chance of being dealt these three cards. */
  readonly chance: number;
  /** The best play for these exact cards, which is not always the formula's. */
  readonly best: Play;
  readonly ev: Values;
}

export interface Solution {
  /** The game's expected net result per original bet under best play, off the top of the shoe, never insuring. */
  readonly ev: number;
  /** All 550 starting hands, less any that this shoe cannot deal or that never get past the peek. */
  readonly hands: readonly StartingHand[];
}

/** Computes the exact value of every play of every starting hand, from a full shoe unless one is given. */
export function solve(rules: Rules, shoe: Counts = fullCounts(rules.decks)): Solution {
  const counts = parseCounts(shoe);
  requireRound(counts, 1);
  const hands: StartingHand[] = [];
  let ev = 0;
  for (const up of UPCARDS.filter((up) => counts[up - 1] > 0)) {
    const column = new Column(rules, up, counts);
    const upChance = counts[up - 1] / cardCount(counts);
    for (const start of startsOf(column)) {
      const chance = upChance * start.chance;
      if (column.unsplit.played(start.set) === 0) {
        ev += chance * startResult(column, start, 0);
        continue;
      }
      const values = startValues(column, start);
      ev += chance * startResult(column, start, bestValue(values));
      const hand = `${RANKS[start.cards[0] - 1]} ${RANKS[start.cards[1] - 1]}` as const;
      const last = hands.at(-1);
      // Unlike ten-values follow the pair of tens, and share its entry.
      if (last?.hand === hand && last.up === RANKS[up - 1]) {
        hands[hands.length - 1] = { ...last, chance: last.chance + chance };
      } else hands.push({ hand, up: RANKS[up - 1], chance, best: bestPlay(values), ev: values });
    }
  }
  return { ev, hands };
}
