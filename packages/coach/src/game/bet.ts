import { type Cents, formatMoney, InputError, quote, UNIT } from '@soft17/rules';

/** The table's limits, for one seat. */
export const MIN_BET: Cents = UNIT;
export const MAX_BET: Cents = 5000 * UNIT;

// Digits come plain or in groups of three. "1.000" and "1,5" could each mean two things, so neither matches.
const AMOUNT = /^\$? ?([-−+]?) ?\$? ?(\d*|[1-9]\d{0,2}(?:[, ]\d{3})+)(?:\.(\d{0,2}))? ?\$?$/;

/** Reads a bet as people type it: "25", " $25 ", "1,000", "25.00". */
export function parseBet(typed: string): Cents {
  const text = typed.normalize('NFKC').trim().replace(/\s+/g, ' ');
  if (!text) throw new InputError('Place a bet first: pick some chips or type an amount.');
  const [, sign, whole = '', fraction = ''] = AMOUNT.exec(text) ?? [];
  if (!whole && !fraction) {
    throw new InputError(`${quote(text)} is not a bet. Type whole dollars, such as 25 or 1,000.`);
  }
  const bet = Number(whole.replace(/\D/g, '')) * UNIT;
  if (sign && sign !== '+') throw new InputError('A bet cannot be negative.');
  if (Number(fraction)) throw new InputError('Bets are whole dollars, with no cents.');
  if (bet < MIN_BET) throw new InputError(`The table’s minimum bet is ${formatMoney(MIN_BET)}.`);
  if (bet > MAX_BET) throw new InputError(`The table’s maximum bet is ${formatMoney(MAX_BET)}.`);
  return bet;
}
