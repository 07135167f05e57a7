import { type Advice, adviseAtCount, type Course, type Decision, type IndexSkill } from '@soft17/coach';
import { type Rules, rulesKey } from '@soft17/rules';
import type { Indices } from '@soft17/strategy';
import { proxy } from 'comlink';
import { perRules } from '../solver/per-rules.ts';
import { courseFor } from '../solver/solver.ts';
import { WorkerClient } from '../solver/worker-client.ts';
import type { IndicesApi } from './indices.worker.ts';

export type OnProgress = (done: number, total: number) => void;

const worker = new WorkerClient<IndicesApi>(
  () => new Worker(new URL('./indices.worker.ts', import.meta.url), { type: 'module' }),
);

const watchers = new Set<{ key: string; onProgress?: OnProgress }>();

const derived = perRules(async (rules) => {
  const { formula } = await courseFor(rules);
  const report: OnProgress = (done, total) => {
    for (const { key, onProgress } of watchers) if (key === rulesKey(rules)) onProgress?.(done, total);
  };
  return worker.call((api) => api.deriveIndices(rules, formula, proxy(report)));
});

/** The Hi-Lo indices of these rules, derived once. Equal rules give the same promise. */
export function indicesFor(rules: Rules, onProgress?: OnProgress): Promise<Indices> {
  const watcher = { key: rulesKey(rules), onProgress };
  const indices = derived(rules);
  const leave = () => watchers.delete(watcher);
  watchers.add(watcher);
  indices.then(leave, leave);
  return indices;
}

export const indexSkillsFor: (rules: Rules) => Promise<IndexSkill[]> = perRules(async (rules) => {
  const [course, indices] = await Promise.all([courseFor(rules), derived(rules)]);
  return worker.call((api) => api.indexSkills(course, indices));
});

export const adviceAt = async (course: Course, decision: Decision, trueCount: number): Promise<Advice> =>
  adviseAtCount(course, await indicesFor(course.rules), decision, trueCount);
