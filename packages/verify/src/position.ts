// The machine and the referee side by side, one event at a time, with every invariant checked on the way.
import { type RoundEvent, roundMachine, type RoundSnapshot } from '@soft17/round';
import type { Cents, Rules } from '@soft17/rules';
import { initialTransition } from 'xstate';
import { tableBreach, viewBreach, wrongAnswer } from './invariants.ts';
import { referee, type Table } from './referee/referee.ts';
import { playReadsSealedCards, viewReadsHoleCard } from './sealed.ts';
import { send } from './send.ts';
import { type Breach, type History, Violation } from './violation.ts';

export interface Position extends History {
  readonly snapshot: RoundSnapshot;
  readonly table: Table;
}

export const opening = (rules: Rules, bankroll: Cents, machine = roundMachine): Position => ({
  rules,
  bankroll,
  events: [],
  snapshot: initialTransition(machine, { rules, bankroll })[0],
  table: referee(rules, bankroll, []),
});

export const inTurns = ({ ask }: Table): boolean => ask.phase === 'playerTurns' || ask.phase === 'splitHands';

export function moneyBrought({ bankroll, events: [bet] }: History): Cents {
  const own = (bet.type === 'BET' && bet.ownFunds) || [];
  return own.reduce<Cents>((sum, cents) => sum + (cents ?? 0), bankroll);
}

export function insist(breach: Breach | undefined, history: History): void {
  if (breach) throw new Violation(breach, history);
}

/** Takes an event that the rules ask for. Throws a `Violation` if the machine does not do as they say. */
export function step(from: Position, event: RoundEvent): Position {
  const { rules, bankroll } = from;
  const events = [...from.events, event];
  let snapshot;
  try {
    snapshot = send(from.snapshot, event);
  } catch (error) {
    throw new Violation(['progress', `the machine throws "${String(error)}"`], { rules, bankroll, events });
  }
  const to = { rules, bankroll, events, snapshot, table: referee(rules, bankroll, events) };
  insist(tableBreach(snapshot, to.table, moneyBrought(to)), to);
  if (inTurns(from.table) && inTurns(to.table)) insist(playReadsSealedCards(from.snapshot, event), to);
  return to;
}

/** The checks on a state rather than on a step: which events it takes, and what it shows. */
export function question(position: Position): void {
  const { snapshot, table, events } = position;
  const wrong = wrongAnswer(snapshot, table);
  if (wrong) throw new Violation(wrong[0], { ...position, events: [...events, wrong[1]] });
  insist(viewBreach(snapshot, table) ?? viewReadsHoleCard(snapshot), position);
}
