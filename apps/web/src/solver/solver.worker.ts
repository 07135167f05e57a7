import { decisionValues, valuesAtCount } from '@soft17/coach';
import { expose } from 'comlink';
import { solveCourse } from './course.ts';

const api = {
  course: solveCourse,
  values: decisionValues,
  valuesAtCount,
};

export type SolverApi = typeof api;

expose(api);
