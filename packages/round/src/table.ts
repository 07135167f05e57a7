// The table feeds the statechart its cards.
import { type Card, InputError } from '@soft17/rules';
import { getMicrosteps } from 'xstate';
import type { RoundEvent } from './events.ts';
import { roundMachine, type RoundSnapshot } from './machine.ts';
import { type TableView, viewOf } from './view.ts';
import { whyNot } from './why-not.ts';

export interface Advance {
  readonly snapshot: RoundSnapshot;
  /** The event that was sent, then a `CARD` for each card drawn. */
  readonly events: readonly RoundEvent[];
  /** The table after each change to it, for an animation to follow. The last is the view of `snapshot`. */
  readonly frames: readonly TableView[];
}

/** Sends an event, then deals from `draw` until someone has to decide or the round is settled. */
export function advance(from: RoundSnapshot, event: RoundEvent, draw: () => Card): Advance {
  const refusal = whyNot(from, event);
  if (refusal) throw new InputError(refusal);
  const events: RoundEvent[] = [];
  const frames: TableView[] = [];
  let snapshot = from;
  const send = (event: RoundEvent) => {
    events.push(event);
    const before = frames.length;
    for (const [step] of getMicrosteps(roundMachine, snapshot, event)) {
      if (step.context !== snapshot.context) frames.push(viewOf(step));
      snapshot = step;
    }
    // Where an event comes to rest, the turn may have moved on with nothing else changed.
    if (frames.length > before) frames.pop();
    frames.push(viewOf(snapshot));
  };
  send(event);
  while (snapshot.hasTag('needsCard')) send({ type: 'CARD', card: draw() });
  return { snapshot, events, frames };
}
