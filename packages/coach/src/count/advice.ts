// What the indices say about a decision.
import { reachesIndex } from '@soft17/rules';
import { type Index, indexMove, indexOf, type Indices } from '@soft17/strategy';
import type { Course } from '../course.ts';
import type { Decision } from '../decision.ts';
import { type Advice, advise } from '../skill.ts';

/** This many true counts on either side of an index are close enough to test whether it is known. */
export const NEAR = 3;

/** One side of an index: `hard 16 v T: stand from 0`, or `hard 16 v T: hit below 0`. */
export function indexAdvice(index: Index, trueCount: number): Advice {
  const move = indexMove(index, trueCount);
  const side = reachesIndex(trueCount, index.index) ? 'from' : 'below';
  return {
    id: `${index.cell}: ${index.fallback ? 'else ' : ''}${move} ${side} ${index.index}`,
    move,
    cell: index.cell === 'insurance' ? undefined : index.cell,
    fallback: index.fallback,
    index,
  };
}

/**
 * The move at a true count. It is an index play if it departs from the chart, if the count is near the index,
 * or if it is insurance. Far from an index the chart is all that it takes, so the advice is the chart's.
 */
export function adviseAtCount(
  { rules, formula }: Course,
  indices: Indices,
  decision: Decision,
  trueCount: number,
): Advice {
  const chart = advise(rules, formula, decision);
  const index = decision.insurance
    ? indices.list.find(({ cell }) => cell === 'insurance')
    : indexOf(rules, formula, indices, decision.spot, trueCount);
  if (!index) return chart;
  const counted = indexAdvice(index, trueCount);
  const near = Math.abs(trueCount + 0.5 - index.index) < NEAR;
  return near || decision.insurance || counted.move !== chart.move ? counted : chart;
}
