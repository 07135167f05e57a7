import {
  cardValue,
  type Hand,
  hasChoice,
  type Move,
  type Play,
  reachesIndex,
  type Rules,
  type Spot,
  spotHand,
} from '@soft17/rules';
import { type CellId, cellIndex, cellOf, handRowIndex } from './cell.ts';
import { firstAllowed, type Formula } from './formula.ts';

/** A true count at which the best move changes. */
export interface Index {
  readonly cell: CellId | 'insurance';
  /** As indices are usually written: "16", "soft 18", "T T" or "insurance". */
  readonly hand: string;
  readonly up: string;
  /** Right at or above the index. */
  readonly move: Move;
  /** Right below it. */
  readonly below: Move;
  readonly index: number;
  /** Set if it matters only to hands that may not make the cell's first move, such as three cards. */
  readonly fallback: boolean;
  /** The unrounded true count at which the two moves are worth the same. */
  readonly crossing: number;
  /** What `move` gains on `below` for each point of true count, per original bet. */
  readonly slope: number;
  /** What knowing it adds to a round, in minimum bets, for someone who bets the true count from 1 to 8. */
  readonly worth: number;
}

/** From this true count up, a cell's plays in order of merit. */
export interface Step {
  readonly from: number;
  readonly plays: readonly Play[];
}

/** The Hi-Lo indices of one set of rules. Plain data, like a formula. */
export interface Indices {
  /** Every index, the one most worth knowing first. */
  readonly list: readonly Index[];
  /** For each of the formula's cells, lowest count first; empty if the cell has no index. */
  readonly steps: readonly (readonly Step[])[];
  /** The index for insurance, or null where it is not offered. */
  readonly insurance: number | null;
}

/** The play at a true count, always a legal one, without allocating. The other arguments are `choosePlay`'s. */
export function chooseCountedPlay(
  rules: Rules,
  formula: Formula,
  indices: Indices,
  hand: Hand,
  up: number,
  hands: number,
  funded: boolean,
  trueCount: number,
): Play {
  if (!hasChoice(rules, hand, hands, funded)) return 'stand';
  const cell = cellIndex(handRowIndex(rules, hand, up, hands, funded), up);
  const steps = indices.steps[cell];
  let { plays } = formula.cells[cell];
  for (let at = 0; at < steps.length; at++) {
    if (at === 0 || reachesIndex(trueCount, steps[at].from)) plays = steps[at].plays;
  }
  return firstAllowed(rules, plays, hand, up, hands, funded);
}

export const countedPlay = (
  rules: Rules,
  formula: Formula,
  indices: Indices,
  spot: Spot,
  trueCount: number,
): Play =>
  chooseCountedPlay(
    rules,
    formula,
    indices,
    spotHand(spot),
    cardValue(spot.up),
    spot.hands,
    spot.funded,
    trueCount,
  );

export const takesInsurance = ({ insurance }: Indices, trueCount: number): boolean =>
  insurance !== null && reachesIndex(trueCount, insurance);

/** The move that an index calls for at a true count. */
export const indexMove = (index: Index, trueCount: number): Move =>
  reachesIndex(trueCount, index.index) ? index.move : index.below;

/** What the other of an index's two moves costs at a true count, per original bet. A count of 3 means 3 to 4. */
export const indexCost = ({ slope, crossing }: Index, trueCount: number): number =>
  slope * Math.abs(trueCount + 0.5 - crossing);

/** The index that decides a spot at a true count: the nearest of those at which its play changes. */
export function indexOf(
  rules: Rules,
  formula: Formula,
  indices: Indices,
  spot: Spot,
  trueCount: number,
): Index | undefined {
  const cell = cellOf(rules, spot);
  const playAt = (count: number) => countedPlay(rules, formula, indices, spot, count);
  const distance = ({ index }: Index) => Math.abs(trueCount + 0.5 - index);
  return indices.list
    .filter((index) => index.cell === cell && indexMove(index, trueCount) === playAt(trueCount))
    .filter(({ index, move, below }) => playAt(index) === move && playAt(index - 1) === below)
    .sort((a, b) => distance(a) - distance(b))[0];
}

/** The shape of `soft17 indices --json`. */
export const indexRows = ({ list }: Indices): Pick<Index, 'hand' | 'up' | 'move' | 'index'>[] =>
  list.map(({ hand, up, move, index }) => ({ hand, up, move, index }));
