import type { Move } from '@soft17/rules';
import type { MoveValues } from './decision.ts';

export type Severity = 'near tie' | 'small mistake' | 'mistake' | 'blunder';

export interface Grade {
  readonly chosen: Move;
  /** The formula's move. */
  readonly advised: Move;
  readonly right: boolean;
  /** What the answer gives up, per original bet. It is 0 exactly when the answer is right. */
  readonly cost: number;
}

/** Values that differ by less than this are equal, but for the solver's rounding. */
const ROUNDING = 1e-12;

/** An answer is right if it is the formula's move, or is worth at least as much for these exact cards. */
export function grade(values: MoveValues, advised: Move, chosen: Move): Grade {
  const [aim, got] = [values[advised], values[chosen]];
  if (aim === undefined || got === undefined)
    throw new Error(`Cannot grade ${chosen} against ${advised} here`);
  const right = aim - got < ROUNDING;
  return { chosen, advised, right, cost: right ? 0 : aim - got };
}

export function severityOf(cost: number): Severity {
  if (cost < 0.01) return 'near tie';
  if (cost < 0.05) return 'small mistake';
  return cost < 0.25 ? 'mistake' : 'blunder';
}
