import { formatCount, type Move } from '@soft17/rules';
import type { Cell, Index } from '@soft17/strategy';

/** As many indices as counters usually learn first. */
export const FIRST_INDICES = 18;

const LETTERS: Partial<Record<Move, string>> = {
  hit: 'H',
  stand: 'S',
  double: 'D',
  split: 'P',
  surrender: 'R',
};

/** An index as a departure from its cell: the move that the chart does not give, and when to make it. */
export function deviationOf({ move, below, index, fallback }: Index, { plays }: Cell) {
  const charted = plays.at(fallback ? -1 : 0);
  // A cell's second index may lie between two moves that are both departures; name the one farther from 0.
  const above = below === charted || (move !== charted && index > 0);
  const other = above ? move : below;
  const count = formatCount(index);
  const when = above ? `at ${count} or above` : `below ${count}`;
  return {
    move: other,
    // A small letter is a second choice, as in the chart's own codes.
    text: `${fallback ? LETTERS[other]?.toLowerCase() : LETTERS[other]}${above ? '≥' : '<'}${count.replace('+', '')}`,
    words: `${fallback ? 'as second choice, ' : ''}${other} ${when}`,
  };
}
