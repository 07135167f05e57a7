import { InputError, toUnits } from '@soft17/rules';
import { createActor } from 'xstate';
import { netOf } from './context.ts';
import { moveEvent, type RoundEvent } from './events.ts';
import { isSettled, roundMachine, type RoundSnapshot } from './machine.ts';
import { parseRecord, type RoundRecord, type Script } from './record.ts';
import { whyNot } from './why-not.ts';

export interface Played {
  readonly snapshot: RoundSnapshot;
  readonly events: readonly RoundEvent[];
  readonly cardsUsed: number;
}

/** Plays a script as far as it goes, which may be short of settlement. A refused bet or move is an error. */
export function playScript({ rules, bankroll, bet, cards, moves }: Script): Played {
  const actor = createActor(roundMachine, { input: { rules, bankroll } }).start();
  const events: RoundEvent[] = [];
  let snapshot = actor.getSnapshot();
  let cardsUsed = 0;
  const send = (event: RoundEvent) => {
    actor.send(event);
    events.push(event);
    snapshot = actor.getSnapshot();
  };
  const decide = (event: RoundEvent, place: string) => {
    const refusal = whyNot(snapshot, event);
    if (refusal) throw new InputError(`${place}: ${refusal}`);
    send(event);
    while (snapshot.hasTag('needsCard') && cardsUsed < cards.length) {
      send({ type: 'CARD', card: cards[cardsUsed++] });
    }
  };

  decide(bet, 'bets');
  for (const [index, move] of moves.entries()) {
    if (snapshot.hasTag('needsCard')) throw outOfCards(cardsUsed);
    decide(moveEvent(move), `moves: move ${index + 1} (${move}) is refused`);
  }
  return { snapshot, events, cardsUsed };
}

const outOfCards = (count: number) => new InputError(`cards: the round needs more than the ${count} given`);

export interface ReplayResult {
  /** What each seat won or lost, in units. */
  readonly net: number[];
  readonly cardsUsed: number;
}

/** Plays a round record through the statechart. Throws an `InputError` that names what is wrong with a bad one. */
export function replay(record: RoundRecord): ReplayResult {
  const script = parseRecord(record);
  const { snapshot, cardsUsed } = playScript(script);
  if (snapshot.hasTag('needsCard')) throw outOfCards(cardsUsed);
  if (!isSettled(snapshot)) {
    const wanted = snapshot.hasTag('needsInsurance') ? 'insure or decline' : 'another play';
    throw new InputError(`moves: the round needs ${wanted} after the ${script.moves.length} given`);
  }
  return { net: snapshot.context.seats.map((seat) => toUnits(netOf(seat))), cardsUsed };
}
