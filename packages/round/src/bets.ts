import { type Cents, formatMoney, UNIT } from '@soft17/rules';
import type { BetEvent } from './events.ts';

export const MAX_SEATS = 7;

/** Why these bets cannot be placed, or undefined if they can. */
export function betRefusal(bankroll: Cents, { bets, ownFunds }: BetEvent): string | undefined {
  if (!Array.isArray(bets) || bets.length < 1 || bets.length > MAX_SEATS) {
    return `A round has 1 to ${MAX_SEATS} seats, with one bet each.`;
  }
  if (ownFunds && ownFunds.length > bets.length) return 'Own funds are given for a seat that has no bet.';
  let shared = 0;
  for (const [seat, bet] of bets.entries()) {
    if (!Number.isSafeInteger(bet) || bet < UNIT || bet % UNIT !== 0) {
      return `The bet of seat ${seat + 1} must be a whole amount of at least ${formatMoney(UNIT)}.`;
    }
    const own = ownFunds?.[seat] ?? undefined;
    if (own === undefined) shared += bet;
    else if (!Number.isSafeInteger(own) || bet > own) return `Seat ${seat + 1} cannot cover its bet.`;
  }
  return shared <= bankroll
    ? undefined
    : `Betting ${formatMoney(shared)} takes more than the ${formatMoney(bankroll)} in hand.`;
}
