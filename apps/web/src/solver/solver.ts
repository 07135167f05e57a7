import type { Course } from '@soft17/coach';
import { DEFAULT_PRESET, PRESETS, type Rules, rulesKey } from '@soft17/rules';
import { perRules } from './per-rules.ts';
import type { SolverApi } from './solver.worker.ts';
import SolverWorker from './solver.worker.ts?worker&inline';
import { WorkerClient } from './worker-client.ts';

/** For quick calls only: a long job here would hold up the grader, so give it a worker of its own. */
export const solver = new WorkerClient<SolverApi>(() => new SolverWorker());

/** The course that the build has solved, if it is for these rules. The development server has none. */
async function builtCourse(rules: Rules): Promise<Course | undefined> {
  const link = document.querySelector<HTMLLinkElement>('#default-course');
  if (!link || rulesKey(rules) !== rulesKey(PRESETS[DEFAULT_PRESET])) return undefined;
  const response = await fetch(link.href);
  return response.ok ? response.json() : undefined;
}

/**
 * The formula and skills for these rules. A course carries its own rules, so whatever reads both from it can
 * never grade by one table's chart at another table. Equal rules give the same promise.
 */
export const courseFor: (rules: Rules) => Promise<Course> = perRules(
  async (rules) =>
    (await builtCourse(rules).catch(() => undefined)) ?? solver.call((api) => api.course(rules)),
);
