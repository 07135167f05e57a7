// Shows that the statechart and its view do not depend on a card by making it unreadable: code that runs
// to the end without touching a value would have done the same with any other.
import { type RoundEvent, type RoundSnapshot, viewOf } from '@soft17/round';
import { send } from './send.ts';
import type { Breach } from './violation.ts';

const refuse = () => {
  throw new Error('a sealed card was read');
};
const SEALED = new Proxy({}, { get: refuse, has: refuse, ownKeys: refuse }) as never;

function sealHoleCard(snapshot: RoundSnapshot): RoundSnapshot {
  const { context } = snapshot;
  return context.holeCard ? { ...snapshot, context: { ...context, holeCard: SEALED } } : snapshot;
}

function sealFinishedHands(snapshot: RoundSnapshot): RoundSnapshot {
  const seats = snapshot.context.seats.map((seat) => ({
    ...seat,
    hands: seat.hands.map((hand) => (hand.finished ? { ...hand, cards: SEALED } : hand)),
  }));
  return { ...snapshot, context: { ...snapshot.context, seats } };
}

function completes(work: () => unknown): boolean {
  try {
    work();
    return true;
  } catch {
    return false;
  }
}

/** The whole view can be made, and written out, without a look at the hole card. */
export const viewReadsHoleCard = (snapshot: RoundSnapshot): Breach | undefined =>
  completes(() => JSON.stringify(viewOf(sealHoleCard(snapshot))))
    ? undefined
    : ['hidden cards', 'the view depends on the hole card'];

/** For an event that begins and ends in the players' turns: it reads no hole card and no finished hand. */
export const playReadsSealedCards = (from: RoundSnapshot, event: RoundEvent): Breach | undefined =>
  completes(() => send(sealFinishedHands(sealHoleCard(from)), event))
    ? undefined
    : ['hidden cards', 'play depends on the hole card or on a finished hand'];
