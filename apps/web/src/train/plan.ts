// What the address asks the trainer to do: `#/train?drill=…`.
import {
  cellsDrill,
  changesDrill,
  type Course,
  type Drill,
  EXAM_LENGTH,
  fallbackDrill,
  kindDrill,
  mistakesDrill,
  shapeDrill,
  skillsDrill,
  smartDrill,
  surrenderDrill,
  testDrill,
} from '@soft17/coach';
import { progress } from '../coaching/progress.ts';
import { param } from '../link.ts';
import { knownTables } from '../settings.ts';
import { courseFor } from '../solver/solver.ts';

export const DRILL_TITLES = {
  smart: 'Smart practice',
  mistakes: 'My mistakes',
  hard: 'Hard totals',
  soft: 'Soft totals',
  pairs: 'Pairs',
  surrender: 'Surrender',
  many: 'Three or more cards',
  split: 'After a split',
  fallback: 'Second choices',
  cells: 'Chosen cells',
  skills: 'Weak spots',
  changes: 'What changes',
  hands: 'Whole hands',
  exam: 'Exam',
  sprint: 'Sprint',
};

export type DrillId = keyof typeof DRILL_TITLES;

export const SPRINT_SECONDS = 60;
export const WHOLE_HANDS = 15;

export interface Plan {
  readonly id: DrillId;
  readonly title: string;
  /** Whole hands are dealt from a shoe, so they have none. */
  readonly drill?: Drill;
}

async function drillOf(id: DrillId, course: Course, query: string): Promise<Drill | undefined> {
  const listed = (name: string) => param(query, name)?.split(',') ?? [];
  switch (id) {
    case 'smart':
      return smartDrill(course, progress.value);
    case 'mistakes':
      return mistakesDrill(course, progress.value);
    case 'hard':
    case 'soft':
      return kindDrill(course, id);
    case 'pairs':
      return kindDrill(course, 'pair');
    case 'surrender':
      return surrenderDrill(course);
    case 'many':
    case 'split':
      return shapeDrill(course, id);
    case 'fallback':
      return fallbackDrill(course);
    case 'cells':
      return cellsDrill(course, listed('cells'));
    case 'skills':
      return skillsDrill(course, listed('skills'));
    case 'changes': {
      const from = knownTables().find(({ name }) => name === param(query, 'from'));
      return changesDrill(course, from ? await courseFor(from.rules) : course);
    }
    case 'exam':
      return testDrill(course, EXAM_LENGTH);
    case 'sprint':
      return testDrill(course, Infinity);
    case 'hands':
      return undefined;
  }
}

export async function planOf(course: Course, query: string): Promise<Plan> {
  const id = (Object.keys(DRILL_TITLES) as DrillId[]).find((id) => id === param(query, 'drill')) ?? 'smart';
  const drill = await drillOf(id, course, query);
  return { id, drill, title: drill?.order === 'survey' ? 'Finding your level' : DRILL_TITLES[id] };
}
