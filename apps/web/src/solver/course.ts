import { type Course, courseOf } from '@soft17/coach';
import { DEFAULT_PRESET, PRESETS, type Rules } from '@soft17/rules';
import { deriveFormula } from '@soft17/strategy';

/** This runs the solver, so it is for the worker and the build, not for the page. */
export const solveCourse = (rules: Rules = PRESETS[DEFAULT_PRESET]): Course =>
  courseOf(rules, deriveFormula(rules));
