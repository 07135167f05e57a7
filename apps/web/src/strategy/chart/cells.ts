import { ACE, type Card, RANKS, type Rules, type Spot, TEN } from '@soft17/rules';
import { type Cell, cellId, cellOf, type Code, type Formula, type Place } from '@soft17/strategy';
import { linkTo } from '../../link.ts';

/** "double, else hit". */
export const playsOf = ({ plays }: Cell): string => plays.join(', else ');

/** One cell for each code in the chart, as a legend lists them. */
export function legendOf({ cells }: Formula): Cell[] {
  const order: Code[] = ['H', 'S', 'Dh', 'Ds', 'P', 'Rh', 'Rs', 'Rp'];
  return order.flatMap((code) => cells.find((cell) => cell.code === code) ?? []);
}

/** The cells that read differently from an earlier chart, each with what it was. */
export const changesFrom = (before: Formula, after: Formula): Map<Cell['id'], Cell> =>
  new Map(before.cells.filter(({ code }, at) => code !== after.cells[at].code).map((was) => [was.id, was]));

export const drillLink = (cells: readonly Pick<Cell, 'id'>[], drill: 'cells' | 'changes' = 'cells'): string =>
  linkTo('train', { drill, cells: cells.map(({ id }) => id).join() });

function valuesIn({ kind, row }: Place): [number, number] {
  if (kind === 'pair') return [row, row];
  if (kind === 'soft') return [ACE, row - 11];
  const high = Math.min(TEN, row - 2);
  return [high, row - high];
}

/** Two cards that fall in a cell. Hard 4, hard 20 and soft 12 are pairs, so they need a reason not to split. */
export function spotIn(rules: Rules, place: Place): Spot {
  const card = (value: number): Card => RANKS[value - 1];
  const first = { cards: valuesIn(place).map(card), up: card(place.up), hands: 1, funded: true };
  const fits = (spot: Spot) => cellOf(rules, spot) === cellId(place);
  return [first, { ...first, hands: rules.maxHands }].find(fits) ?? { ...first, funded: false };
}

/** "about once in 35 rounds", to two figures. */
export function howOften(frequency: number): string {
  if (frequency < 1e-9) return 'only when you cannot split the pair';
  return `about once in ${Number((1 / frequency).toPrecision(2)).toLocaleString('en-US')} rounds`;
}
