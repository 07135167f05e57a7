// A round as something to watch: the table after each change to it.
import {
  advance,
  parseRecord,
  playScript,
  type RoundEvent,
  type RoundRecord,
  type RoundSnapshot,
  startRound,
  type TableView,
  visibleCards,
} from '@soft17/round';
import type { Card, Cents, Rules } from '@soft17/rules';

/** A round as far as it has gone. */
export interface Round {
  readonly rules: Rules;
  /** Money in hand before the bets. */
  readonly bankroll: Cents;
  readonly events: readonly RoundEvent[];
  readonly snapshot: RoundSnapshot;
}

export interface Frame {
  readonly view: TableView;
  /** The place in the round's events of the one that led to this frame. */
  readonly event: number;
}

export const emptyRound = (rules: Rules, bankroll: Cents): Round => ({
  rules,
  bankroll,
  events: [],
  snapshot: startRound(rules, bankroll),
});

/** Plays a record as far as it goes. Throws an `InputError` if the statechart refuses any of it. */
export function roundOf(record: RoundRecord): Round {
  const script = parseRecord(record);
  const { snapshot, events } = playScript(script);
  return { rules: script.rules, bankroll: script.bankroll, events, snapshot };
}

export const cardsIn = (events: readonly RoundEvent[]): Card[] =>
  events.flatMap((event) => (event.type === 'CARD' ? event.card : []));

export const cardsOnTable = (view: TableView): number => visibleCards(view).length + Number(view.faceDown);

/** Sends a bet or a move, and deals what follows from it. */
export function proceed(round: Round, event: RoundEvent, draw: () => Card): [Round, Frame[]] {
  const { snapshot, events, frames } = advance(round.snapshot, event, draw);
  // Every event after the first is a card, so the cards on the table tell which event a frame belongs to.
  const offset = round.events.length - cardsIn(round.events).length;
  return [
    { ...round, snapshot, events: [...round.events, ...events] },
    frames.map((view) => ({ view, event: offset + cardsOnTable(view) })),
  ];
}

/** Every frame of a round that has come to a decision or to its end. */
export function framesOf({ rules, bankroll, events }: Round): Frame[] {
  const cards = cardsIn(events);
  let round = emptyRound(rules, bankroll);
  let dealt = 0;
  return events.flatMap((event) => {
    if (event.type === 'CARD') return [];
    const [next, frames] = proceed(round, event, () => cards[dealt++]);
    round = next;
    return frames;
  });
}
