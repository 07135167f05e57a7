import type { Result } from './sitting.svelte.ts';

/** One entry for each wrong move in each spot, the costliest first, with how often it was made. */
export function withRepeats(misses: readonly Result[]): (Result & { times: number })[] {
  const entries = new Map<string, Result & { times: number }>();
  for (const miss of misses.toSorted((a, b) => b.grade.cost - a.grade.cost)) {
    const key = [miss.lesson.advice.id, miss.grade.advised, miss.grade.chosen].join();
    const entry = entries.get(key);
    if (entry) entry.times++;
    else entries.set(key, { ...miss, times: 1 });
  }
  return [...entries.values()];
}
