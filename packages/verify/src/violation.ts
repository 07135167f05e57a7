import { recordOf, type RoundEvent, type RoundRecord } from '@soft17/round';
import { type Cents, type Rules, toUnits } from '@soft17/rules';
import { isAskedFor, referee } from './referee/referee.ts';

/** What is checked. docs/statechart.md states each in full. */
export type Invariant =
  | 'progress'
  | 'turn order'
  | 'legal moves'
  | 'cards'
  | 'dealer'
  | 'funds'
  | 'money'
  | 'settled once'
  | 'payout'
  | 'hidden cards';

/** A broken invariant, and how it is broken. */
export type Breach = readonly [invariant: Invariant, detail: string];

/** A round so far. */
export interface History {
  readonly rules: Rules;
  readonly bankroll: Cents;
  readonly events: readonly RoundEvent[];
}

type Expected = { net: number[]; cardsUsed: number } | { refused: true };

/** Finishes the round with stands and tens, so that its record replays, and adds what the rules say it pays. */
function recordWithResult({ rules, bankroll, events }: History): RoundRecord & { expect: Expected } {
  const last = events.at(-1);
  const before = events.slice(0, -1);
  const unasked = last && !isAskedFor(referee(rules, bankroll, before).ask, last);
  if (unasked && last.type !== 'BET' && last.type !== 'CARD') {
    return { ...recordOf(rules, bankroll, events), expect: { refused: true } };
  }
  const played = unasked ? before : [...events];
  for (;;) {
    const { ask, seats } = referee(rules, bankroll, played);
    if (ask.wants === 'card') played.push({ type: 'CARD', card: 'T' });
    else if (ask.moves) played.push({ type: ask.moves.includes('stand') ? 'STAND' : 'DECLINE' });
    else {
      const net = seats.map(({ hands, insurance }) =>
        toUnits(hands.reduce((sum, hand) => sum + (hand.result?.net ?? 0), insurance?.net ?? 0)),
      );
      const cardsUsed = played.filter(({ type }) => type === 'CARD').length;
      return { ...recordOf(rules, bankroll, played), expect: { net, cardsUsed } };
    }
  }
}

/** Its message ends with a line of JSON that `soft17 replay` and the inspector read. */
export class Violation extends Error {
  override name = 'Violation';
  readonly invariant: Invariant;
  readonly record: ReturnType<typeof recordWithResult>;

  constructor([invariant, detail]: Breach, history: History) {
    const record = recordWithResult(history);
    const at = `event ${history.events.length} (${history.events.at(-1)?.type})`;
    super(`${invariant}: ${detail}, at ${at} of\n${JSON.stringify(record)}`);
    this.invariant = invariant;
    this.record = record;
  }
}
