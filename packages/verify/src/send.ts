import type { RoundEvent, roundMachine, RoundSnapshot } from '@soft17/round';
import { type AnyActorScope, createEmptyActor } from 'xstate';

/** The real machine, or one with a fault put in by `provide`. */
export type Machine = typeof roundMachine;

const self = createEmptyActor();
const ignore = () => {};
const scope: AnyActorScope = {
  self,
  system: self.system,
  id: '',
  sessionId: '',
  logger: ignore,
  defer: ignore,
  emit: ignore,
  stopChild: ignore,
  actionExecutor: ignore,
};

/** The snapshot after an event. As xstate's `transition`, without making an actor for each of millions of events. */
export const send = (snapshot: RoundSnapshot, event: RoundEvent): RoundSnapshot =>
  (snapshot.machine as Machine).transition(snapshot, event, scope);
