import type { Card, Spot } from '@soft17/rules';
import { type RoundContext, seatToInsure, spotInPlay, type Turn, turnOf } from './context.ts';
import { type Phase, phaseOf, type RoundSnapshot } from './machine.ts';

/** What anyone at the table can see. It never holds the hole card. */
export interface TableView extends Omit<RoundContext, 'holeCard'> {
  readonly phase: Phase;
  /** Whether the dealer has a face-down card. */
  readonly faceDown: boolean;
  /** The hand being played, or the first hand of the seat that is being offered insurance. */
  readonly turn?: Turn;
}

function turnShown(snapshot: RoundSnapshot, phase: Phase): Turn | undefined {
  if (snapshot.hasTag('needsInsurance')) return { seat: seatToInsure(snapshot.context), hand: 0 };
  return phase === 'playerTurns' || phase === 'splitHands' ? turnOf(snapshot.context) : undefined;
}

export function viewOf(snapshot: RoundSnapshot): TableView {
  const { holeCard, ...visible } = snapshot.context;
  const phase = phaseOf(snapshot);
  return { ...visible, phase, faceDown: holeCard !== undefined, turn: turnShown(snapshot, phase) };
}

/** The play that the table is waiting for, if it is waiting for one. */
export const spotOf = (snapshot: RoundSnapshot): Spot | undefined =>
  snapshot.hasTag('needsPlay') ? spotInPlay(snapshot.context) : undefined;

export const visibleCards = ({ seats, dealer }: TableView): Card[] => [
  ...seats.flatMap(({ hands }) => hands.flatMap(({ cards }) => cards)),
  ...dealer,
];
