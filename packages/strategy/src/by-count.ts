import { ACE, DECK_SIZE, hiLo, type Move, RANKS, type Rules, TEN } from '@soft17/rules';
import { cellIndex, CHART_ROWS, rowIndex, UPCARDS } from './cell.ts';
import { Column } from './column.ts';
import { cardCount } from './counts.ts';
import { average, type Holding } from './follow.ts';
import { ColumnPlays } from './plays.ts';
import { cardSets, ROW } from './sets.ts';
import { insuranceValue } from './spot.ts';
import { EVEN_STEP, shoeAtRunningCount, typicalDecks } from './typical.ts';

/** Indices further from zero than this hardly ever come up. */
export const FURTHEST_INDEX = 10;

type MoveValues = Partial<Record<Move, number>>;

/** The values of a cell's moves as the true count varies. */
export type Curve = (trueCount: number) => MoveValues;

/** A cell's values in one typical shoe, and the true count there with the hand and the upcard counted. */
interface Point {
  readonly trueCount: number;
  readonly values: MoveValues;
}

/** Straight between the points, which are in order, and straight on beyond the outer ones. */
function curveThrough(points: readonly Point[]): Curve {
  return (trueCount) => {
    let at = 1;
    while (at < points.length - 1 && points[at].trueCount < trueCount) at++;
    const [low, high] = [points[at - 1], points[at]];
    const share = (trueCount - low.trueCount) / (high.trueCount - low.trueCount);
    const values: MoveValues = {};
    for (const [move, value] of Object.entries(low.values) as [Move, number][]) {
      values[move] = value + share * ((high.values[move] ?? value) - value);
    }
    return values;
  };
}

/** Hitting and standing ranked by `gain`, a curve of hitting less standing. The better keeps the better value. */
const rankedBy =
  (curve: Curve, gain: Curve): Curve =>
  (trueCount) => {
    const values = curve(trueCount);
    const { hit = 0 } = gain(trueCount);
    const better = Math.max(values.hit ?? 0, values.stand ?? 0);
    return { ...values, hit: better + Math.min(0, hit), stand: better - Math.max(0, hit) };
  };

/** The mean true count of these hands once they and the upcard are counted, from a shoe's running count. */
function trueCountOf({ up, shoe }: Column, running: number, holdings: readonly Holding[]): number {
  const { held } = cardSets();
  const unseen = cardCount(shoe);
  return average(holdings, ({ set }) => {
    let count = running + hiLo(up);
    for (let value = ACE; value <= TEN; value++) count += held[set * ROW + value] * hiLo(value);
    return (count * DECK_SIZE) / (unseen - held[set * ROW]);
  });
}

export interface Curves {
  /** In the order of `Formula.cells`. */
  readonly cells: readonly Curve[];
  /** For each cell, the chance that a round starts in it. */
  readonly dealt: readonly number[];
  readonly insurance: Curve;
}

/**
 * Solves a typical shoe at each of the running counts that leave its ranks even. The choice between hitting
 * and standing is made over hands of every size, and the other choices over two-card hands.
 */
export function valuesByCount(rules: Rules, onProgress?: (done: number, total: number) => void): Curves {
  const steps = Math.ceil((FURTHEST_INDEX * typicalDecks(rules)) / EVEN_STEP);
  const cells = Array.from({ length: CHART_ROWS.length * UPCARDS.length }, () => ({
    opening: [] as Point[],
    hitGain: [] as Point[],
    dealt: 0,
  }));
  const insurance: Point[] = [];
  for (let step = -steps; step <= steps; step++) {
    const shoe = shoeAtRunningCount(rules, step * EVEN_STEP);
    for (const up of UPCARDS) {
      const chooser = new ColumnPlays(new Column(rules, up, shoe));
      const point = (holdings: readonly Holding[], values: MoveValues): Point => ({
        trueCount: trueCountOf(chooser.column, step * EVEN_STEP, holdings),
        values,
      });
      // Tens are worth resplitting only above their index, and a straight line across that bend would miss it.
      const splitOnce = new ColumnPlays(new Column({ ...rules, maxHands: 2 }, up, shoe));
      const tens = splitOnce.values(rowIndex('pair', TEN));
      CHART_ROWS.forEach(({ kind, row }, at) => {
        const [starts, cell] = [chooser.startsIn(at), cells[cellIndex(at, up)]];
        cell.opening.push(point(starts, kind === 'pair' && row === TEN ? tens : chooser.values(at)));
        if (kind !== 'pair') cell.hitGain.push(point(chooser.handsIn(at), { hit: chooser.hitGain(at) }));
        if (step === 0)
          for (const { chance } of starts) cell.dealt += (chance * shoe[up - 1]) / cardCount(shoe);
      });
      if (up !== ACE) continue;
      const insure = average(chooser.starts, ({ cards }) =>
        insuranceValue(
          rules,
          cards.map((value) => RANKS[value - 1]),
          shoe,
        ),
      );
      insurance.push(point(chooser.starts, { decline: 0, insure }));
    }
    onProgress?.(step + steps + 1, 2 * steps + 1);
  }
  return {
    cells: cells.map(({ opening, hitGain }) =>
      hitGain.length ? rankedBy(curveThrough(opening), curveThrough(hitGain)) : curveThrough(opening),
    ),
    dealt: cells.map(({ dealt }) => dealt),
    insurance: curveThrough(insurance),
  };
}
