import { explainRefusal, type Play, PLAYS, spotRefusal } from '@soft17/rules';
import { betRefusal } from './bets.ts';
import { spotInPlay } from './context.ts';
import { moveOf, type RoundEvent } from './events.ts';
import type { RoundSnapshot } from './machine.ts';

function waitingFor(snapshot: RoundSnapshot): string {
  if (snapshot.hasTag('needsBet')) return 'The table is waiting for a bet.';
  if (snapshot.hasTag('needsCard')) return 'The table is waiting for a card.';
  if (snapshot.hasTag('needsInsurance')) return 'Insurance must be taken or declined first.';
  if (snapshot.hasTag('needsPlay')) return 'The table is waiting for the hand to be played.';
  return 'The round is over.';
}

function reasonAgainst(snapshot: RoundSnapshot, event: RoundEvent): string | undefined {
  const { context } = snapshot;
  const move = moveOf(event);
  if (event.type === 'BET')
    return snapshot.hasTag('needsBet') ? betRefusal(context.bankroll, event) : undefined;
  if (event.type === 'CARD') return snapshot.hasTag('needsCard') ? 'That is not a card.' : undefined;
  if (!snapshot.hasTag('needsPlay')) return undefined;
  if (!PLAYS.includes(move as Play)) return 'Insurance is not on offer now.';
  const refusal = spotRefusal(context.rules, spotInPlay(context), move as Play);
  return refusal && explainRefusal(context.rules, refusal);
}

/** Why the statechart would refuse this event, as a sentence, or undefined if it would take it. */
export const whyNot = (snapshot: RoundSnapshot, event: RoundEvent): string | undefined =>
  snapshot.can(event) ? undefined : (reasonAgainst(snapshot, event) ?? waitingFor(snapshot));
