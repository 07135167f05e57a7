import type { Course } from '@soft17/coach';
import { type Rules, rulesKey } from '@soft17/rules';
import type { SolverApi } from './solver.worker.ts';
import { WorkerClient } from './worker-client.ts';

/** For quick calls only: a long job here would hold up the grader, so give it a worker of its own. */
export const solver = new WorkerClient<SolverApi>(
  () => new Worker(new URL('./solver.worker.ts', import.meta.url), { type: 'module' }),
);

const KEPT = 16;
const courses = new Map<string, Promise<Course>>();

/**
 * The formula and skills for these rules. A course carries its own rules, so whatever reads both from it can
 * never grade by one table's chart at another table. Equal rules give the same promise.
 */
export function courseFor(rules: Rules): Promise<Course> {
  const key = rulesKey(rules);
  const course = courses.get(key) ?? solver.call((api) => api.course(rules));
  courses.delete(key);
  courses.set(key, course);
  if (courses.size > KEPT) courses.delete([...courses.keys()][0]);
  course.catch(() => courses.delete(key));
  return course;
}
