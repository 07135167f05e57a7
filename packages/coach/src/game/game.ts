// Free mode's whole state, as one piece of plain data, and what can be done to it between rounds.
import { isSettled, MAX_SEATS, type RoundRecord } from '@soft17/round';
import { type Cents, InputError, type Shoe, UNIT } from '@soft17/rules';
import { roundOf } from './frames.ts';
import { type Mark, newReview, type Review } from './review.ts';
import { isUsers, type Place, USER_PLACE } from './seats.ts';

/** A round with its real cards and the user's grades. */
export interface MarkedRound {
  readonly record: RoundRecord;
  readonly marks: readonly Mark[];
}

export interface Game {
  /** The user's money when the last round was settled. An open round's stakes have not left it yet. */
  readonly bankroll: Cents;
  readonly seats: readonly Place[];
  /** The round on the table, which stays there after it is settled, and the shoe as that round left it. */
  readonly table?: MarkedRound & { readonly shoe: Shoe };
  /** How many rounds have ever been settled. */
  readonly rounds: number;
  readonly review: Review;
}

/** A line of the history: a settled round, or without `round`, a top-up. `net` is what it did to the bankroll. */
export interface HistoryEntry {
  readonly at: number;
  readonly net: Cents;
  readonly round?: MarkedRound & { readonly number: number };
}

/** A change to the game. An entry must be stored in the same write as its game. */
export interface GameChange {
  readonly game: Game;
  readonly entry?: HistoryEntry;
}

export const STARTING_BANKROLL: Cents = 1000 * UNIT;
/** The most that can be stored, far beyond what can be won. */
export const MAX_BANKROLL: Cents = 1e10 * UNIT;

/** The game that a history leads to, with an empty table. No history gives a new game. */
export function gameAfter(history: readonly HistoryEntry[]): Game {
  const sum = history.reduce((sum, { net }) => sum + net, STARTING_BANKROLL);
  const bankroll = Math.min(Math.max(sum, 0), MAX_BANKROLL);
  const rounds = history.filter(({ round }) => round).length;
  return { bankroll, seats: [USER_PLACE], rounds, review: newReview(bankroll) };
}

function requireNoRound({ table }: Game): void {
  if (table && !isSettled(roundOf(table.record).snapshot)) throw new InputError('Finish this round first.');
}

export function topUp(game: Game, now: number): GameChange {
  requireNoRound(game);
  const net = STARTING_BANKROLL - game.bankroll;
  if (net <= 0) throw new InputError('The bankroll is full already.');
  return { game: { ...game, bankroll: STARTING_BANKROLL }, entry: { at: now, net } };
}

export const seatsAreValid = (seats: readonly Place[]): boolean =>
  seats.length <= MAX_SEATS && seats.some(isUsers);

export function reseat(game: Game, seats: readonly Place[]): GameChange {
  requireNoRound(game);
  if (!seatsAreValid(seats)) {
    throw new InputError(`A table has up to ${MAX_SEATS} seats, and at least one of them is yours.`);
  }
  return { game: { ...game, seats } };
}

export function restartReview(game: Game): GameChange {
  requireNoRound(game);
  return { game: { ...game, review: newReview(game.bankroll) } };
}
