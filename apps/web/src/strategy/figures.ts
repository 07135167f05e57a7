import { formatMoney, formatNet, percent, toCents } from '@soft17/rules';

/** A game's value as a player says it: whose edge it is, and its size. */
export const edgeOf = (value: number, places = 2) => ({
  whose: value > 0 ? 'Your edge' : 'House edge',
  size: percent(Math.abs(value), places),
});

/** "House edge 0.64%". */
export const edgeLine = (value: number): string => Object.values(edgeOf(value)).join(' ');

/** A chance, never rounded to impossible or to certain. */
export function chance(share: number): string {
  if (share < 0.0005) return 'under 0.1%';
  return share > 0.9995 && share < 1 ? 'over 99.9%' : percent(share, 1);
}

export const dollars = (amount: number): string => formatMoney(toCents(amount));
export const netDollars = (amount: number): string => formatNet(toCents(amount));

/** A round figure for a busy table. */
export const ROUNDS_AN_HOUR = 60;
