// Looking things up in the statechart. A "part" is a state or a transition, known by its id.
import { type GraphState, type GraphTransition, roundGraph } from '@soft17/round';
import { capitalised } from '../../words.ts';

const graph = roundGraph();

export const ROOT = graph.states[0];
/** Every state but the root, each parent before its children. */
export const STATES = graph.states.slice(1);
export const TRANSITIONS = graph.transitions;

export const stateById = new Map(graph.states.map((state) => [state.id, state]));
export const transitionById = new Map(TRANSITIONS.map((transition) => [transition.id, transition]));

export const childrenOf = (id: string): GraphState[] => STATES.filter(({ parent }) => parent === id);
export const leaving = (id: string): GraphTransition[] => TRANSITIONS.filter(({ source }) => source === id);

export const PHASES = childrenOf(ROOT.id);

/** A state's id without the root: `deal.upcard`. */
export const pathOf = (id: string): string => id.slice(ROOT.id.length + 1);

/** A name from the code in words: `playerTurns` is "Player turns". */
export const inWords = (name: string): string => capitalised(name.replace(/[A-Z]/g, ' $&').toLowerCase());

/** A phase's place in the order of play, and its name: "3 Player turns". */
export const titleOf = (phase: GraphState): string => `${PHASES.indexOf(phase) + 1} ${inWords(phase.name)}`;

/** The transitions that compete with this one for its event, itself included, in the order they are tried. */
export const choicesWith = ({ source, event }: GraphTransition): GraphTransition[] =>
  leaving(source).filter((choice) => choice.event === event);

/** The event and then the guard: `HIT`, `[canHit]`. An eventless transition has `[hasChoice]` or `else`. */
export function labelLines(transition: GraphTransition): string[] {
  const { event, guard } = transition;
  if (guard) return event === 'always' ? [`[${guard}]`] : [event, `[${guard}]`];
  return [choicesWith(transition).length > 1 ? 'else' : event];
}

export const labelOf = (transition: GraphTransition): string => labelLines(transition).join(' ');

/** Where a transition leads, as short as can be said from its source. */
export function targetName({ source, target }: GraphTransition): string {
  const state = stateById.get(target);
  return state && state.parent === stateById.get(source)?.parent ? state.name : pathOf(target);
}
