import type { Card, Cents, Move } from '@soft17/rules';

export interface BetEvent {
  readonly type: 'BET';
  /** One bet for each seat, in the order of play. */
  readonly bets: readonly Cents[];
  /** For each seat, the money it brings, or null if it plays from the shared bankroll. */
  readonly ownFunds?: readonly (Cents | null)[];
}

export interface CardEvent {
  readonly type: 'CARD';
  readonly card: Card;
}

export type MoveEvent = { [Name in Move]: { readonly type: Uppercase<Name> } }[Move];

export type RoundEvent = BetEvent | CardEvent | MoveEvent;

export const moveEvent = (move: Move): MoveEvent => ({ type: move.toUpperCase() as Uppercase<Move> });

/** The move that an event makes, if it is one. */
export const moveOf = ({ type }: RoundEvent): Move | undefined =>
  type === 'BET' || type === 'CARD' ? undefined : (type.toLowerCase() as Move);
