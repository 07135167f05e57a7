import { type Rules, rulesKey } from '@soft17/rules';
import { SvelteMap } from 'svelte/reactivity';
import { type Reach, searchReach } from './model/reach.ts';

const started = new Set<string>();
const found = new SvelteMap<string, Reach>();

const breathe = () => new Promise<void>((resolve) => setTimeout(resolve));

/** Reactive. It is undefined for the moment that the search takes, in slices that never hold up the page. */
export function reachOf(rules: Rules): Reach | undefined {
  const key = rulesKey(rules);
  if (!started.has(key)) void searchReach(rules, breathe).then((reach) => found.set(key, reach));
  started.add(key);
  return found.get(key);
}
