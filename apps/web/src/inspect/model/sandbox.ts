// Making rounds of our own out of other rounds. Nothing here can touch the real game, which is only ever read.
import {
  microstepsOf,
  moveOf,
  type RoundEvent,
  type RoundSnapshot,
  startRound,
  viewOf,
  visibleCards,
} from '@soft17/round';
import { type Card, handOf, isBlackjack, newShoe, type Rules, seededRandom, shuffled } from '@soft17/rules';
import type { LiveRound } from '../../watched.svelte.ts';
import { leaving } from './chart.ts';
import { dealsHoleCard, isFaceDown, leafOf, timelineOf } from './timeline.ts';

const after = (snapshot: RoundSnapshot, event: RoundEvent) =>
  microstepsOf(snapshot, event).at(-1)?.snapshot ?? snapshot;

const endOf = ({ rules, bankroll, events }: LiveRound) => events.reduce(after, startRound(rules, bankroll));

/** A newly shuffled shoe without the cards that are face up on the table. */
function shoeFor(snapshot: RoundSnapshot, seed: number): Card[] {
  const cards = [...newShoe(snapshot.context.rules, 0).cards];
  for (const seen of visibleCards(viewOf(snapshot))) {
    const place = cards.findIndex((card) => card.startsWith(seen));
    if (place >= 0 && cards.length > 1) cards.splice(place, 1);
  }
  // Taking out the first of each kind would otherwise leave that kind scarce near the top.
  return shuffled(cards, seededRandom(seed));
}

export const randomCard = (snapshot: RoundSnapshot, seed: number): Card => shoeFor(snapshot, seed)[0];

/** Deals random cards until someone has to decide or the round is over. */
export function dealtOn(round: LiveRound, seed: number): LiveRound {
  let snapshot = endOf(round);
  const shoe = shoeFor(snapshot, seed);
  const events = [...round.events];
  for (let next = 0; snapshot.hasTag('needsCard'); next++) {
    events.push({ type: 'CARD', card: shoe[next % shoe.length] });
    snapshot = after(snapshot, events[events.length - 1]);
  }
  return { ...round, events };
}

/**
 * The round with a random card in place of a hole card that is still face down. The stand-in depends only on
 * the seed and on what the table has shown, so nothing made from the result can give the real card away.
 */
export function withStandIn(round: LiveRound, seed: number): LiveRound {
  const steps = timelineOf(round);
  const [dealt, last] = [steps.find(dealsHoleCard), steps[steps.length - 1]];
  if (!dealt || !isFaceDown(last)) return round;
  const peeked = steps.some(({ snapshot }) => snapshot.matches({ deal: 'peeking' }));
  const fits = (card: Card) => !peeked || !isBlackjack(handOf([...last.snapshot.context.dealer, card]));
  const card = shoeFor(last.snapshot, seed).find(fits) ?? '2';
  return { ...round, events: round.events.with(dealt.sent - 1, { type: 'CARD', card }) };
}

/** Events that can stand in for one another: the dealer's cards, the players' cards, and so on. */
function kindWanted(snapshot: RoundSnapshot): string {
  if (!snapshot.hasTag('needsCard')) return [...snapshot.tags].join();
  const actions = leaving(leafOf(snapshot)).flatMap(({ actions }) => actions);
  return actions.includes('dealToDealer') || actions.includes('dealHoleCard') ? 'dealer' : 'players';
}

/**
 * The same round at another table, as far as it can go there. The dealer and the players each keep their own
 * cards, so a hole card never lands face up in a player's hand. Insurance that is newly on offer is declined.
 */
export function underRules(round: LiveRound, rules: Rules): LiveRound {
  const left = timelineOf(round).flatMap(({ event, before }) =>
    event ? { event, kind: kindWanted(before) } : [],
  );
  const events: RoundEvent[] = [];
  let snapshot = startRound(rules, round.bankroll);
  for (;;) {
    const kind = kindWanted(snapshot);
    const place = left.findIndex((waiting) => waiting.kind === kind);
    const declines = kind === 'needsInsurance' && left.some(({ event }) => moveOf(event));
    const event = place >= 0 ? left.splice(place, 1)[0].event : declines && ({ type: 'DECLINE' } as const);
    if (!event || !snapshot.can(event)) return { ...round, rules, events };
    events.push(event);
    snapshot = after(snapshot, event);
  }
}

/** A sandbox round starts with $1,000 in hand, and bets $10. */
export const SANDBOX_BET = { type: 'BET', bets: [1000] } as const satisfies RoundEvent;

export const emptyRound = (rules: Rules): LiveRound => ({ rules, bankroll: 100_000, events: [] });
