// A round as the list of transitions that it took.
import {
  activeStates,
  type GraphTransition,
  microstepsOf,
  type RoundEvent,
  type RoundSnapshot,
  startRound,
} from '@soft17/round';
import type { LiveRound } from '../../watched.svelte.ts';
import { transitionById } from './chart.ts';

export interface Step {
  /** The first step, in which the machine starts, has none. */
  readonly transition?: GraphTransition;
  /** Only on the first transition that an event sets off. The rest follow by themselves. */
  readonly event?: RoundEvent;
  readonly before: RoundSnapshot;
  readonly snapshot: RoundSnapshot;
  /** Where the machine comes to rest, which is the only place where it can take another event. */
  readonly resting: RoundSnapshot;
  /** How many of the round's events have been sent. */
  readonly sent: number;
}

export function timelineOf({ rules, bankroll, events }: LiveRound): Step[] {
  let before = startRound(rules, bankroll);
  const steps: Step[] = [{ before, snapshot: before, resting: before, sent: 0 }];
  for (const [index, event] of events.entries()) {
    const taken = microstepsOf(before, event);
    for (const [at, { transition, snapshot }] of taken.entries()) {
      steps.push({
        transition: transitionById.get(transition),
        event: at === 0 ? event : undefined,
        before,
        snapshot,
        resting: taken[taken.length - 1].snapshot,
        sent: index + 1,
      });
      before = snapshot;
    }
  }
  return steps;
}

/** The ids of the transition that a step takes and of the states that it is then in. */
export const partsOf = ({ transition, snapshot }: Step): string[] => [
  ...activeStates(snapshot).slice(1),
  ...(transition ? [transition.id] : []),
];

/** The id of the innermost active state. */
export const leafOf = (snapshot: RoundSnapshot): string => activeStates(snapshot).slice(-1)[0];

export const dealsHoleCard = (step: Step): boolean => !step.before.context.holeCard && isFaceDown(step);

export const isFaceDown = ({ snapshot }: Step): boolean => snapshot.context.holeCard !== undefined;

/** The ids of the transitions that the latest event has set off, up to and including this step's. */
export const takenBy = (steps: readonly Step[], at: number): string[] =>
  steps.slice(0, at + 1).flatMap(({ sent, transition }) => (sent === steps[at].sent && transition?.id) || []);
