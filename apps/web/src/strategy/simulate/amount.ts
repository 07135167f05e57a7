import { InputError, quote } from '@soft17/rules';

/** Reads a whole number as people type it: "1500", "1,500", "$1,500.00". */
export function parseAmount(field: string, text: string, least: number, most: number): number {
  const digits = /^\$?\s*(\d{1,3}(?:[, ]\d{3})+|\d+)(?:\.00?)?$/.exec(text.trim())?.[1];
  const amount = Number(digits?.replace(/\D/g, ''));
  if (amount >= least && amount <= most) return amount;
  const limits = [least, most].map((limit) => limit.toLocaleString('en-US')).join(' to ');
  throw new InputError(`${field} must be a whole number from ${limits}, not ${quote(text)}`);
}

const LARGEST = 1_000_000;

/** A bet in dollars, and a bankroll that covers it, in bets. */
export function parseStakes(betField: string, betText: string, bankrollText: string) {
  const bet = parseAmount(betField, betText, 1, LARGEST);
  return { bet, bankroll: parseAmount('Bankroll', bankrollText, bet, LARGEST) / bet };
}
