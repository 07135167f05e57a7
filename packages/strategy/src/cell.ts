import {
  ACE,
  cardValue,
  type Hand,
  hardTotal,
  hasChoice,
  isSoft,
  type Play,
  RANKS,
  refusal,
  type Rules,
  type Spot,
  spotHand,
  TEN,
  total,
} from '@soft17/rules';
import type { Values } from './values.ts';

export type RowKind = 'hard' | 'soft' | 'pair';

export interface Row {
  readonly kind: RowKind;
  /** The total, or the value of one card of the pair, an ace being 1. */
  readonly row: number;
}

/** Where a cell is in the chart. `up` is the upcard's value, an ace being 1. */
export interface Place extends Row {
  readonly up: number;
}

/** Such as `hard 16 v T`, `soft 18 v A` or `pair 8 v 6`. Learners' progress is stored under these. */
export type CellId = `${RowKind} ${string} v ${string}`;

/** Hit, stand, split; double, else hit or stand; surrender, else hit, stand or split. */
export type Code = 'H' | 'S' | 'P' | 'Dh' | 'Ds' | 'Rh' | 'Rs' | 'Rp';

/** A hand of two or three cards that is better played otherwise than its cell says. */
export interface Exception {
  /** Highest first: "T 2", "7 5 4". */
  readonly cards: string;
  readonly play: Play;
  /** What that play is worth beyond the formula's, per original bet. */
  readonly gain: number;
}

export interface Cell extends Place {
  readonly id: CellId;
  /** The first move, then what to do where it is not allowed. */
  readonly plays: readonly Play[];
  readonly code: Code;
  /** Averaged over the cell's two-card hands by their chance. */
  readonly values: Values;
  /** Decisions per round that fall in this cell when following the formula, of any size and after splits. */
  readonly frequency: number;
  /** The largest gain first. */
  readonly exceptions: readonly Exception[];
}

/** The chart's columns, by value: 2 to 10, then the ace. */
export const UPCARDS: readonly number[] = [2, 3, 4, 5, 6, 7, 8, 9, 10, 1];

const LOWEST_HARD = 4;
const LOWEST_SOFT = 12;
const HIGHEST = 20;
const FIRST_SOFT_ROW = HIGHEST - LOWEST_HARD + 1;
const FIRST_PAIR_ROW = FIRST_SOFT_ROW + HIGHEST - LOWEST_SOFT + 1;

function rowAt(index: number): Row {
  if (index < FIRST_SOFT_ROW) return { kind: 'hard', row: LOWEST_HARD + index };
  if (index < FIRST_PAIR_ROW) return { kind: 'soft', row: LOWEST_SOFT + index - FIRST_SOFT_ROW };
  return { kind: 'pair', row: UPCARDS[index - FIRST_PAIR_ROW] };
}

/** Hard 4 to 20, soft 12 to 20, then pairs from 2s to aces. Hard 4 and soft 12 are pairs that cannot be split. */
export const CHART_ROWS: readonly Row[] = /* @__PURE__ */ Array.from(
  { length: FIRST_PAIR_ROW + 10 },
  (_, index) => rowAt(index),
);

const columnIndex = (value: number): number => (value === ACE ? TEN - 1 : value - 2);

export function rowIndex(kind: RowKind, row: number): number {
  if (kind === 'pair') return FIRST_PAIR_ROW + columnIndex(row);
  return kind === 'soft' ? FIRST_SOFT_ROW + row - LOWEST_SOFT : row - LOWEST_HARD;
}

export const totalRowIndex = (hand: Hand): number => rowIndex(isSoft(hand) ? 'soft' : 'hard', total(hand));

/** The row of a hand under 21. A pair that cannot be split is played by its total. */
export const handRowIndex = (rules: Rules, hand: Hand, up: number, hands: number, funded: boolean): number =>
  refusal(rules, 'split', hand, up, hands, funded)
    ? totalRowIndex(hand)
    : rowIndex('pair', hardTotal(hand) / 2);

/** A cell's position in `Formula.cells`. */
export const cellIndex = (rowIndex: number, up: number): number =>
  rowIndex * UPCARDS.length + columnIndex(up);

/** "A", "2" to "9" or "T". */
export const valueSign = (value: number): string => RANKS[value - 1];

export const cellId = ({ kind, row, up }: Place): CellId =>
  `${kind} ${kind === 'pair' ? valueSign(row) : row} v ${valueSign(up)}`;

export function placeOf(id: CellId): Place {
  const [kind, row, , up] = id.split(' ');
  const value = (sign: string) => Number(sign) || (sign === 'A' ? ACE : TEN);
  return { kind: kind as RowKind, row: value(row), up: value(up) };
}

/** The cell that a spot falls in, or undefined if the player has no choice to make. */
export function cellOf(rules: Rules, spot: Spot): CellId | undefined {
  const [hand, up] = [spotHand(spot), cardValue(spot.up)];
  if (!hasChoice(rules, hand, spot.hands, spot.funded)) return undefined;
  return cellId({ ...CHART_ROWS[handRowIndex(rules, hand, up, spot.hands, spot.funded)], up });
}

/** "Hard 16", "Soft 18", "Pair of 8s", "Pair of aces". */
export function rowName(kind: RowKind, row: number): string {
  if (kind === 'pair') return `Pair of ${row === ACE ? 'ace' : row}s`;
  return `${kind === 'hard' ? 'Hard' : 'Soft'} ${row}`;
}

/** "a 6", "an 8", "a 10", "an ace". */
export const upcardName = (up: number): string => (up === ACE ? 'an ace' : `${up === 8 ? 'an' : 'a'} ${up}`);

/** "Hard 16 against a 10". */
export function cellName(id: CellId): string {
  const { kind, row, up } = placeOf(id);
  return `${rowName(kind, row)} against ${upcardName(up)}`;
}
