import { grouped, InputError, quote } from '@soft17/rules';

const MULTIPLIERS: Record<string, number> = { '': 0, k: 3, m: 6, b: 9 };

// Commas must set off thousands, and a point needs a multiplier: "1,5" and "1.000" mean different things by country.
const TYPED_NUMBER = /^(\d{1,3}(?:[,_ ]\d{3})+|\d+)(?:(\.\d+)?(?:e\+?(\d+)|\s*([kmb])))?$/;

/** Reads an option's whole number as people write it: 1000000, 1,000,000, 1e6 or 1M. */
export function parseWhole(option: string, text: string, least: number, most: number): number {
  const [, whole, fraction = '', exponent, suffix = ''] = TYPED_NUMBER.exec(text.trim().toLowerCase()) ?? [];
  const number = Number(`${whole?.replace(/\D/g, '')}${fraction}e${exponent ?? MULTIPLIERS[suffix]}`);
  if (Number.isInteger(number) && number >= least && number <= most) return number;
  throw new InputError(
    `${option}: must be a whole number from ${least} to ${grouped(most)}, not ${quote(text)}`,
  );
}
