import { courseOf, decisionValues, valuesAtCount } from '@soft17/coach';
import type { Rules } from '@soft17/rules';
import { deriveFormula } from '@soft17/strategy';
import { expose } from 'comlink';

const api = {
  course: (rules: Rules) => courseOf(rules, deriveFormula(rules)),
  values: decisionValues,
  valuesAtCount,
};

export type SolverApi = typeof api;

expose(api);
