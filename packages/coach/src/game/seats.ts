import { type Cents, UNIT } from '@soft17/rules';

/** A place at the table between rounds. */
export interface Place {
  /** What it bet last. */
  readonly bet: Cents;
  /** A computer player's money. The user's seats have none of their own: they share the bankroll. */
  readonly ownFunds?: Cents;
}

const DEFAULT_BET: Cents = 10 * UNIT;
/** A computer player sits down with this many bets, and buys as many again when it runs out. */
const BETS_BROUGHT = 100;

export const USER_PLACE: Place = { bet: DEFAULT_BET };
export const COMPUTER_PLACE: Place = { bet: DEFAULT_BET, ownFunds: BETS_BROUGHT * DEFAULT_BET };

export const isUsers = ({ ownFunds }: Place): boolean => ownFunds === undefined;

/** The money that a seat brings to the next round, as the statechart's `BET` event takes it. */
export function fundsBrought({ bet, ownFunds }: Place): Cents | null {
  if (ownFunds === undefined) return null;
  return ownFunds < bet ? ownFunds + BETS_BROUGHT * bet : ownFunds;
}

/** "You" if the user has one seat, "Seat 2" if they have several, and "Computer 3", by place at the table. */
export function seatName(seats: readonly Place[], seat: number): string {
  if (!isUsers(seats[seat])) return `Computer ${seat + 1}`;
  return seats.filter(isUsers).length > 1 ? `Seat ${seat + 1}` : 'You';
}
