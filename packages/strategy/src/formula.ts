import {
  cardValue,
  type Hand,
  hasChoice,
  type Play,
  refusal,
  type Rules,
  type Spot,
  spotHand,
} from '@soft17/rules';
import {
  type Cell,
  type CellId,
  cellIndex,
  CHART_ROWS,
  type Code,
  handRowIndex,
  placeOf,
  rowIndex,
  type RowKind,
  UPCARDS,
  valueSign,
} from './cell.ts';

/** The chart for one set of rules. Plain data, so it can be stored or sent from a worker. */
export interface Formula {
  /** The game's value under best play for the exact cards. */
  readonly ev: number;
  /** The game's value when playing this chart. */
  readonly formulaEv: number;
  /** Row by row as in `CHART_ROWS`, each in the order of `UPCARDS`. */
  readonly cells: readonly Cell[];
  /** By upcard value, an ace being 1: how often a dealer who has no blackjack and plays out busts. */
  readonly dealerBust: Readonly<Record<number, number>>;
  /** By upcard value: how often that dealer ends on 17, 18, 19, 20 and 21. */
  readonly dealerTotals: Readonly<Record<number, readonly number[]>>;
}

export function cellById(formula: Formula, id: CellId): Cell {
  const { kind, row, up } = placeOf(id);
  return formula.cells[cellIndex(rowIndex(kind, row), up)];
}

/** One row's cells, in the order of `UPCARDS`. */
export const rowCells = (formula: Formula, kind: RowKind, row: number): Cell[] =>
  UPCARDS.map((up) => formula.cells[cellIndex(rowIndex(kind, row), up)]);

/** The first of these plays that is allowed. Standing always is. */
export function firstAllowed(
  rules: Rules,
  plays: readonly Play[],
  hand: Hand,
  up: number,
  hands: number,
  funded: boolean,
): Play {
  for (let at = 0; at < plays.length; at++) {
    if (!refusal(rules, plays[at], hand, up, hands, funded)) return plays[at];
  }
  return 'stand';
}

/** The formula's play, always a legal one, without allocating. The arguments are those of `refusal`. */
export function choosePlay(
  rules: Rules,
  formula: Formula,
  hand: Hand,
  up: number,
  hands: number,
  funded: boolean,
): Play {
  if (!hasChoice(rules, hand, hands, funded)) return 'stand';
  const { plays } = formula.cells[cellIndex(handRowIndex(rules, hand, up, hands, funded), up)];
  return firstAllowed(rules, plays, hand, up, hands, funded);
}

export const formulaPlay = (rules: Rules, formula: Formula, spot: Spot): Play =>
  choosePlay(rules, formula, spotHand(spot), cardValue(spot.up), spot.hands, spot.funded);

/** The chart as it is usually published: rows of codes against 2 to 9, ten and ace. */
export interface Chart {
  readonly ev: number;
  readonly formulaEv: number;
  /** 5 to 20. */
  readonly hard: Record<string, Code[]>;
  /** 13 to 20. */
  readonly soft: Record<string, Code[]>;
  /** 2 to 9, T and A. */
  readonly pairs: Record<string, Code[]>;
}

export function chartOf(formula: Formula): Chart {
  const rows = (kind: RowKind) =>
    CHART_ROWS.filter((row) => row.kind === kind).map(({ row }): [string, Code[]] => [
      kind === 'pair' ? valueSign(row) : String(row),
      rowCells(formula, kind, row).map((cell) => cell.code),
    ]);
  return {
    ev: formula.ev,
    formulaEv: formula.formulaEv,
    // Published charts have no rows for hard 4 and soft 12.
    hard: Object.fromEntries(rows('hard').slice(1)),
    soft: Object.fromEntries(rows('soft').slice(1)),
    pairs: Object.fromEntries(rows('pair')),
  };
}
