import { type RoundSnapshot, spotOf, viewOf } from '@soft17/round';
import type { Move, Rules, Spot } from '@soft17/rules';
import { type Counts, insuranceValue, spotValues } from '@soft17/strategy';

/** What a player is asked: how to play a hand, or whether to insure it. It holds visible cards only. */
export interface Decision {
  readonly spot: Spot;
  readonly insurance: boolean;
}

/** Each legal move's expected result per original bet. */
export type MoveValues = Partial<Record<Move, number>>;

/** The decision that the round is waiting for, if it is waiting for one. */
export function decisionOf(snapshot: RoundSnapshot): Decision | undefined {
  const spot = spotOf(snapshot);
  if (spot) return { spot, insurance: false };
  const { seats, dealer, turn } = viewOf(snapshot);
  if (!turn || !snapshot.hasTag('needsInsurance')) return undefined;
  const { cards } = seats[turn.seat].hands[0];
  return { spot: { cards, up: dealer[0], hands: 1, funded: true }, insurance: true };
}

/** Runs the solver, so the app calls this in its worker. */
export const decisionValues = (rules: Rules, { spot, insurance }: Decision, shoe?: Counts): MoveValues =>
  insurance ? { insure: insuranceValue(rules, spot.cards, shoe), decline: 0 } : spotValues(rules, spot, shoe);
