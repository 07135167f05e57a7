import { addCard, type Hand, type Play, TEN, total } from '@soft17/rules';
import { type Exception, handRowIndex, valueSign } from './cell.ts';
import { firstAllowed } from './formula.ts';
import type { ColumnPlays } from './plays.ts';
import { MOST_POINTS, setOf } from './sets.ts';
import { bestPlay } from './values.ts';

/** By row, the hands of two or three cards whose best play is not the one that `plays` gives that row. */
export function exceptionsTo(chooser: ColumnPlays, plays: readonly (readonly Play[])[]): Exception[][] {
  const { rules, up, unsplit } = chooser.column;
  const rows = plays.map((): Exception[] => []);
  const compare = (cards: readonly number[], hand: Hand, best: Play, value: (play: Play) => number): void => {
    const row = handRowIndex(rules, hand, up, 1, true);
    const usual = firstAllowed(rules, plays[row], hand, up, 1, true);
    const gain = best === usual ? 0 : value(best) - value(usual);
    if (gain > 0) rows[row].push({ cards: cards.map(valueSign).reverse().join(' '), play: best, gain });
  };
  for (const start of chooser.starts) {
    const values = chooser.valuesOf(start);
    if (total(start.hand) < MOST_POINTS)
      compare(start.cards, start.hand, bestPlay(values), (play) => values[play] ?? 0);
    for (let third = start.cards[1]; third <= TEN; third++) {
      const hand = addCard(start.hand, third);
      if (total(hand) >= MOST_POINTS) continue;
      const cards = [...start.cards, third];
      const set = setOf(cards);
      compare(
        cards,
        hand,
        unsplit.hitOrStand(set, hand),
        (play) => unsplit.worth(set, hand, play) / unsplit.played(set),
      );
    }
  }
  return rows.map((row) => row.sort((a, b) => b.gain - a.gain));
}
