import { WorkerClient } from '../solver/worker-client.ts';
import type { AnalysisApi } from './analysis.worker.ts';

const analyst = () =>
  new WorkerClient<AnalysisApi>(
    () => new Worker(new URL('./analysis.worker.ts', import.meta.url), { type: 'module' }),
  );

/** A worker for each kind of job, so that the chart never waits for the others, nor the grader for any. */
export const analysts = { chart: analyst(), worth: analyst(), hand: analyst() };
