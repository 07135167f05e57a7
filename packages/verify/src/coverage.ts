import { activeStates, microstepsOf, roundGraph, roundMachine } from '@soft17/round';
import type { Rules } from '@soft17/rules';
import { oneSeatFewRanks } from './scopes.ts';
import { walk } from './walk.ts';

/** The ids of the states and transitions in the diagram that no round under any of these rules reaches. */
export function unreached(ruleSets: readonly Rules[]): string[] {
  const { states, transitions } = roundGraph();
  const left = new Set([...states, ...transitions].map(({ id }) => id));
  for (const rules of ruleSets) {
    walk(rules, oneSeatFewRanks([3]), roundMachine, ({ snapshot }, event) => {
      const steps = microstepsOf(snapshot, event);
      for (const { transition } of steps) left.delete(transition);
      for (const id of [snapshot, ...steps.map((step) => step.snapshot)].flatMap(activeStates))
        left.delete(id);
    });
  }
  return [...left];
}
