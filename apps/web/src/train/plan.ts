// What the address asks the trainer to do: `#/train?drill=…`.
import {
  cellsDrill,
  changesDrill,
  type Course,
  type Drill,
  EXAM_LENGTH,
  fallbackDrill,
  isIndexSkill,
  kindDrill,
  mistakesDrill,
  shapeDrill,
  skillsDrill,
  smartDrill,
  surrenderDrill,
  testDrill,
} from '@soft17/coach';
import { progress } from '../coaching/progress.ts';
import type { Counted } from '../count/counted.ts';
import { param } from '../link.ts';
import { knownTables, settings } from '../settings.ts';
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
  hilo: 'How to count',
  running: 'Running count',
  true: 'True count',
  indices: 'Index plays',
};

export type DrillId = keyof typeof DRILL_TITLES;

/** These ask for no move, so they have pages of their own in place of a sitting. */
export type CountPage = 'hilo' | 'running' | 'true';

export const isCountPage = (id: DrillId): id is CountPage => ['hilo', 'running', 'true'].includes(id);

/** Smart practice stands in for a drill that is unknown, or that needs counting while it is off. */
export function drillIdOf(query: string): DrillId {
  const id = (Object.keys(DRILL_TITLES) as DrillId[]).find((id) => id === param(query, 'drill')) ?? 'smart';
  return (isCountPage(id) || id === 'indices') && !settings.value.counting ? 'smart' : id;
}

export const SPRINT_SECONDS = 60;
export const WHOLE_HANDS = 15;

export interface Plan {
  readonly id: DrillId;
  readonly title: string;
  /** Whole hands are dealt from a shoe, so they have none. */
  readonly drill?: Drill;
  /** Set if the drill may ask for index plays. */
  readonly counted?: Counted;
}

/** The index plays that a counting learner has to review. Nothing is loaded for anyone who has none. */
export async function countedReviews(course: Course): Promise<Counted | undefined> {
  if (!settings.value.counting || !Object.keys(progress.value.memories).some(isIndexSkill)) return undefined;
  return (await import('../count/counted.ts')).reviewsAt(course);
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
      // The strategy page names the cells, since the table that it compares with may have no name.
      if (listed('cells').length) return cellsDrill(course, listed('cells'));
      const from = knownTables().find(({ name }) => name === param(query, 'from'));
      return changesDrill(course, from ? await courseFor(from.rules) : course);
    }
    case 'exam':
      return testDrill(course, EXAM_LENGTH);
    case 'sprint':
      return testDrill(course, Infinity);
    default:
      return undefined;
  }
}

export async function planOf(
  course: Course,
  query: string,
  onProgress: (share: number) => void,
): Promise<Plan> {
  const id = drillIdOf(query);
  if (id === 'indices') {
    const { indexPlan } = await import('../count/counted.ts');
    return {
      id,
      title: DRILL_TITLES[id],
      ...(await indexPlan(course, (done, total) => onProgress(done / total))),
    };
  }
  const counted = id === 'smart' || id === 'mistakes' ? await countedReviews(course) : undefined;
  const drill = await drillOf(id, counted?.course ?? course, query);
  return { id, drill, counted, title: drill?.order === 'survey' ? 'Finding your level' : DRILL_TITLES[id] };
}
