// A breadth-first walk of the real machine with xstate/graph, so the first violation met is on a shortest path.
import { type BetEvent, moveEvent, type RoundEvent, roundMachine } from '@soft17/round';
import type { Card, Cents, Move, Rules } from '@soft17/rules';
import type { ActorLogic, Snapshot } from 'xstate';
import { getAdjacencyMap } from 'xstate/graph';
import { likeness } from './likeness.ts';
import { opening, type Position, question, step } from './position.ts';
import type { Table } from './referee/referee.ts';
import type { Machine } from './send.ts';

/** What a walk tries. */
export interface Scope {
  readonly bankrolls: readonly Cents[];
  readonly bet: BetEvent;
  readonly cards: (table: Table) => readonly Card[];
  /** By default, every legal move. */
  readonly moves?: (table: Table) => readonly Move[];
  /** See `likeness`. */
  readonly playOnly: boolean;
}

export interface Walk {
  /** The likeness of each state. */
  readonly states: ReadonlySet<string>;
  readonly steps: number;
}

/** A state of the walk. Its position is dropped once it has been followed, which keeps a large walk in memory. */
type State = Snapshot<undefined> & { key: string; position?: Position; next: State[] };
type Sit = { type: 'SIT'; bankroll: Cents };
type Choice = RoundEvent | Sit;

const newState = (key: string, position?: Position): State => ({
  status: 'active',
  output: undefined,
  error: undefined,
  key,
  position,
  next: [],
});

function choices(scope: Scope, position?: Position): readonly Choice[] {
  if (!position) return scope.bankrolls.map((bankroll) => ({ type: 'SIT', bankroll }));
  const { table } = position;
  if (table.ask.wants === 'bet') return [scope.bet];
  if (table.ask.wants === 'card') return scope.cards(table).map((card) => ({ type: 'CARD', card }));
  const wanted = scope.moves?.(table);
  return (table.ask.moves ?? []).filter((move) => wanted?.includes(move) ?? true).map(moveEvent);
}

/** Every path ends, and in settlement: there is no cycle, and no other state without a way on. */
function insistOnProgress(state: State, ends: Map<State, boolean>): void {
  if (ends.get(state)) return;
  if (ends.has(state)) throw new Error(`progress: play can return to ${state.key}`);
  if (!state.next.length && state.key !== 'settled') throw new Error(`progress: play stops at ${state.key}`);
  ends.set(state, false);
  for (const next of state.next) insistOnProgress(next, ends);
  ends.set(state, true);
}

/** Throws a `Violation` at the first broken invariant. `onStep` sees each position that an event is sent to. */
export function walk(
  rules: Rules,
  scope: Scope,
  machine: Machine = roundMachine,
  onStep?: (from: Position, event: RoundEvent) => void,
): Walk {
  const root = newState('');
  const states = new Map<string, State>();
  let steps = 0;
  let following = newState('');
  let found = root;

  const positionAfter = (from: Position | undefined, choice: Choice): Position => {
    if (choice.type === 'SIT' || !from) return opening(rules, (choice as Sit).bankroll, machine);
    steps++;
    onStep?.(from, choice);
    return step(from, choice);
  };

  // Every step is taken and checked here, but only those to a new state join xstate's queue, which slows with length.
  const leadsSomewhereNew = (from: State, choice: Choice): boolean => {
    const position = positionAfter(from.position, choice);
    const key = likeness(position.table, scope.playOnly);
    const known = states.get(key);
    from.next.push((found = known ?? newState(key, position)));
    if (known) return false;
    question(position);
    states.set(key, found);
    return true;
  };

  const logic: ActorLogic<State, Choice> = {
    getInitialSnapshot: () => root,
    transition: () => found,
    getPersistedSnapshot: (state) => state,
  };
  getAdjacencyMap(logic, {
    serializeState: ({ key }) => key,
    serializeEvent: ({ type }) => type,
    filterEvents: leadsSomewhereNew,
    events: (state) => {
      following.position = undefined;
      following = state;
      return choices(scope, state.position);
    },
  });
  insistOnProgress(root, new Map());
  return { states: new Set(states.keys()), steps };
}
