// The context as it may be shown, and what a step changed in it.
import type { RoundSnapshot } from '@soft17/round';
import { abbreviateRules } from '@soft17/rules';
import type { Step } from './timeline.ts';

export const shownContext = ({ context }: RoundSnapshot) => ({
  ...context,
  rules: abbreviateRules(context.rules),
  holeCard: context.holeCard && 'face down',
});

export interface Change {
  /** Such as `seats[0].hands[1].cards`. */
  readonly path: string;
  readonly from?: string;
  readonly to?: string;
}

/** Every value with its path. A list of cards is one value. */
function leaves(value: unknown, path: string): [string, string][] {
  if (value === undefined) return [];
  if (typeof value !== 'object' || value === null) return [[path, String(value)]];
  if (!Array.isArray(value)) {
    return Object.entries(value).flatMap(([key, inner]) => leaves(inner, path ? `${path}.${key}` : key));
  }
  if (typeof value[0] === 'string') return [[path, value.join(' ')]];
  return value.flatMap((item, at) => leaves(item, `${path}[${at}]`));
}

export function changesOf({ before, snapshot }: Step): Change[] {
  const [old, now] = [before, snapshot].map((side) => new Map(leaves(shownContext(side), '')));
  return [...new Set([...now.keys(), ...old.keys()])]
    .map((path) => ({ path, from: old.get(path), to: now.get(path) }))
    .filter(({ from = 'false', to = 'false' }) => from !== to);
}
