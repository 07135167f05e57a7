// The statechart as plain data, read from the machine itself, and the way an event travels through it.
import { type AnyStateNode, type AnyTransitionDefinition, createActor, type InspectionEvent } from 'xstate';
import type { RoundEvent } from './events.ts';
import { roundMachine, type RoundSnapshot } from './machine.ts';
import type { RoundTag } from './setup.ts';

export interface GraphState {
  /** The path from the root, such as `round.deal.upcard`. */
  readonly id: string;
  /** The last part of the id. */
  readonly name: string;
  /** Only the root has none. */
  readonly parent?: string;
  /** Whether entering its parent enters this state. */
  readonly initial: boolean;
  readonly final: boolean;
  readonly description: string;
  readonly tags: readonly RoundTag[];
  /** The actions that run on entering it. */
  readonly entry: readonly string[];
}

export interface GraphTransition {
  /** The source, the event and its place among the source's choices for that event: `round.deal.checking:always:1`. */
  readonly id: string;
  readonly source: string;
  /** The source again, for a transition that stays where it is. */
  readonly target: string;
  /** `always` needs no event. `done` follows when the source reaches its final state. */
  readonly event: RoundEvent['type'] | 'always' | 'done';
  /** Of one state's choices for an event, the first whose guard holds, or that has none, is taken. */
  readonly guard?: string;
  readonly actions: readonly string[];
  readonly description: string;
}

export interface RoundGraph {
  /** In the order they are written, each parent before its children. */
  readonly states: readonly GraphState[];
  readonly transitions: readonly GraphTransition[];
}

const withDescendants = (node: AnyStateNode): AnyStateNode[] => [
  node,
  ...Object.values(node.states).flatMap(withDescendants),
];

function eventOf({ eventType }: AnyTransitionDefinition): GraphTransition['event'] {
  if (eventType.startsWith('xstate.done.')) return 'done';
  return (eventType || 'always') as GraphTransition['event'];
}

/** The id in `roundGraph` of a transition as XState's inspection reports it. */
function transitionId(transition: AnyTransitionDefinition): string {
  const { source, eventType } = transition;
  const choices = eventType ? source.transitions.get(eventType) : source.always;
  return `${source.id}:${eventOf(transition)}:${choices?.indexOf(transition)}`;
}

// Every guard and action of the machine is referred to by name.
const describeState = (node: AnyStateNode): GraphState => ({
  id: node.id,
  name: node.key,
  parent: node.parent?.id,
  initial: node.parent?.config.initial === node.key,
  final: node.type === 'final',
  description: node.description ?? '',
  tags: node.tags as RoundTag[],
  entry: node.entry as string[],
});

const describeTransition = (transition: AnyTransitionDefinition): GraphTransition => ({
  id: transitionId(transition),
  source: transition.source.id,
  target: (transition.target?.[0] ?? transition.source).id,
  event: eventOf(transition),
  guard: transition.guard as string | undefined,
  actions: transition.actions as string[],
  description: transition.description ?? '',
});

export function roundGraph(): RoundGraph {
  const nodes = withDescendants(roundMachine.root);
  const leaving = (node: AnyStateNode) => [...node.transitions.values(), node.always ?? []].flat();
  return { states: nodes.map(describeState), transitions: nodes.flatMap(leaving).map(describeTransition) };
}

/** The ids of the states that a snapshot is in, from the root inwards. */
export function activeStates({ machine, value }: RoundSnapshot): string[] {
  const path = typeof value === 'string' ? [value] : Object.entries(value).flat();
  return [machine.id, ...path].map((_, depth, names) => names.slice(0, depth + 1).join('.'));
}

export interface Microstep {
  /** The id of the transition taken. The statechart has no parallel states, so there is exactly one. */
  readonly transition: string;
  /** The machine just after it. Only the last step of an event is at rest. */
  readonly snapshot: RoundSnapshot;
}

/** Each transition that an event sets off, in order. A refused event has none. */
export function microstepsOf(snapshot: RoundSnapshot, event: RoundEvent): Microstep[] {
  const steps: Microstep[] = [];
  if (!snapshot.can(event)) return steps;
  const inspect = (seen: InspectionEvent) => {
    if (seen.type !== '@xstate.microstep') return;
    for (const taken of seen._transitions) {
      steps.push({ transition: transitionId(taken), snapshot: seen.snapshot as RoundSnapshot });
    }
  };
  createActor(snapshot.machine, { snapshot, inspect }).start().send(event);
  return steps;
}
