import { ACE, addCard, hasChoice, type Play, refusal, splitHand, total } from '@soft17/rules';
import { CHART_ROWS, type Code, handRowIndex, totalRowIndex } from './cell.ts';
import type { Column } from './column.ts';
import { average, follow, type Holding } from './follow.ts';
import { MOST_POINTS, NO_CARDS } from './sets.ts';
import { type Start, startsOf, startValues } from './starts.ts';
import { bestPlay, type Values } from './values.ts';

/** Chooses the plays of one column of the chart. Rows are given by their index in `CHART_ROWS`. */
export class ColumnPlays {
  readonly column: Column;
  readonly starts: readonly Start[];
  private readonly known = new Map<Start, Values>();
  private reached?: Holding[][];

  constructor(column: Column) {
    this.column = column;
    this.starts = startsOf(column);
  }

  valuesOf(start: Start): Values {
    const values = this.known.get(start) ?? startValues(this.column, start);
    this.known.set(start, values);
    return values;
  }

  /** A row's two-card hands. Hard 4, hard 20 and soft 12 may have none but a pair that is not split. */
  startsIn(row: number): Start[] {
    const { rules, up } = this.column;
    const starts = this.starts.filter(({ hand }) => total(hand) < MOST_POINTS);
    const own = starts.filter(({ hand }) => handRowIndex(rules, hand, up, 1, true) === row);
    return own.length ? own : starts.filter(({ hand }) => totalRowIndex(hand) === row);
  }

  /** The values of a row's two-card hands, averaged by the chance of playing each. */
  values(row: number): Values {
    const starts = this.startsIn(row);
    const weights = starts.map(({ set, chance }) => chance * this.column.unsplit.played(set));
    const all = weights.reduce((sum, weight) => sum + weight, 0);
    const average: Values = {};
    starts.forEach((start, at) => {
      for (const [play, value] of Object.entries(this.valuesOf(start)) as [Play, number][]) {
        if (play === 'split' && CHART_ROWS[row].kind !== 'pair') continue;
        average[play] = (average[play] ?? 0) + (value * weights[at]) / all;
      }
    });
    return average;
  }

  /** The hands of any size with a row's total, and the chance of playing each when hitting and standing well. */
  handsIn(row: number): readonly Holding[] {
    if (!this.reached) {
      const tree = this.column.unsplit;
      const reached = (this.reached = CHART_ROWS.map((): Holding[] => []));
      follow(tree, [{ set: NO_CARDS, hand: tree.root, chance: 1 }], (set, hand, chance) => {
        reached[totalRowIndex(hand)].push({ set, hand, chance });
        return tree.hitOrStand(set, hand);
      });
    }
    return this.reached[row];
  }

  /** What hitting gains over standing, on average over those hands. */
  hitGain(row: number): number {
    const tree = this.column.unsplit;
    return average(
      this.handsIn(row),
      ({ set, hand }) => (tree.worth(set, hand, 'hit') - tree.worth(set, hand, 'stand')) / tree.played(set),
    );
  }

  /** A cell's first move, then its fallbacks. */
  plays(row: number, values = this.values(row)): Play[] {
    const { rules, up } = this.column;
    const plays = [bestPlay(values)];
    if (plays[0] === 'surrender' && bestPlay({ ...values, surrender: undefined }) === 'split')
      plays.push('split');
    if (plays.includes('split')) return plays;
    const [{ hand, cards }] = this.startsIn(row);
    if (plays[0] === 'surrender' || plays[0] === 'double') {
      plays.push(this.hitGain(totalRowIndex(hand)) > 0 ? 'hit' : 'stand');
    }
    // Split aces that may not draw can only be split again or left.
    const aces = addCard(splitHand(ACE), ACE);
    const stuck =
      cards[1] === ACE && refusal(rules, 'hit', aces, up, 2, true) && hasChoice(rules, aces, 2, true);
    if (stuck && bestPlay({ stand: values.stand, split: values.split }) === 'split') plays.push('split');
    return plays;
  }
}

const LETTERS: Record<Play, string> = { hit: 'H', stand: 'S', double: 'D', split: 'P', surrender: 'R' };

export const codeOf = ([first, second]: readonly Play[]): Code =>
  (LETTERS[first] +
    (first === 'double' || first === 'surrender' ? LETTERS[second].toLowerCase() : '')) as Code;
