// Which states and transitions a table's rules can reach, and by what shortest round: a breadth-first search
// of the machine itself. reach.test.ts checks that its two economies, few cards and merged tables, lose nothing.
import {
  activeStates,
  dealerHand,
  microstepsOf,
  moveEvent,
  type RoundEvent,
  type RoundSnapshot,
  startRound,
  summaryOf,
  turnOf,
} from '@soft17/round';
import { dealerHits, handSize, MOVES, type Rules } from '@soft17/rules';
import { emptyRound, SANDBOX_BET } from './sandbox.ts';
import { leafOf } from './timeline.ts';

/** Tens, fives and aces make a blackjack, a pair, a bust, a soft hand and a total to double on. */
const EVENTS: RoundEvent[] = [
  SANDBOX_BET,
  ...(['Th', '5s', 'Ad'] as const).map((card) => ({ type: 'CARD' as const, card })),
  ...MOVES.map(moveEvent),
];

/** Two presets that between them reach every state and transition. */
export const FULLEST = ['vegas-s17', 'european'] as const;

const TABLES_PER_SLICE = 8;

/** Tables with the same key have the same ways open to them, so only the first one found is followed. */
function keyOf(snapshot: RoundSnapshot): string {
  const { context } = snapshot;
  const turn = turnOf(context);
  const seat = context.seats[0];
  const hand = turn && summaryOf(seat, seat.hands[turn.hand]);
  return [
    leafOf(snapshot),
    hand !== undefined && handSize(hand) < 3 && hand,
    turn && seat.hands.length - turn.hand > 1,
    snapshot.matches('deal') && dealerHand(context),
    snapshot.matches('playerTurns') && dealerHits(context.rules, dealerHand(context)),
  ].join();
}

/** For each state and transition that can be reached, the fewest events that reach it. */
export type Reach = ReadonlyMap<string, readonly RoundEvent[]>;

/** `pause` is awaited after every few tables. */
export async function searchReach(rules: Rules, pause?: () => Promise<void>): Promise<Reach> {
  const start = startRound(rules, emptyRound(rules).bankroll);
  const reach = new Map<string, RoundEvent[]>([[leafOf(start), []]]);
  const found = new Map([[keyOf(start), { from: start, sent: [] as RoundEvent[] }]]);
  let searched = 0;
  for (const { from, sent } of found.values()) {
    if (searched++ % TABLES_PER_SLICE === 0) await pause?.();
    for (const event of EVENTS) {
      const events = [...sent, event];
      const steps = microstepsOf(from, event);
      for (const { transition, snapshot } of steps) {
        for (const id of [transition, ...activeStates(snapshot)]) if (!reach.has(id)) reach.set(id, events);
      }
      const end = steps.at(-1)?.snapshot;
      if (end && !found.has(keyOf(end))) found.set(keyOf(end), { from: end, sent: events });
    }
  }
  return reach;
}
