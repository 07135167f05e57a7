import { grouped } from './figures.ts';

/** Money is held in whole cents; one unit, shown as $1, is a hundred of them. */
export type Cents = number;

export const UNIT: Cents = 100;

export const toCents = (units: number): Cents => Math.round(units * UNIT);
export const toUnits = (cents: Cents): number => cents / UNIT;

/** "$25", "$7.50", "−$1,200". */
export function formatMoney(cents: Cents): string {
  const amount = Math.abs(Math.round(cents));
  const whole = grouped(Math.floor(amount / UNIT));
  const fraction = amount % UNIT ? `.${String(amount % UNIT).padStart(2, '0')}` : '';
  return `${cents < 0 && amount > 0 ? '−' : ''}$${whole}${fraction}`;
}

/** A result, with its sign: "+$15", "−$10", "$0". */
export const formatNet = (cents: Cents): string => `${Math.round(cents) > 0 ? '+' : ''}${formatMoney(cents)}`;
