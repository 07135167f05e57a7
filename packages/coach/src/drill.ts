// The drills: which skills each asks about, how it picks among them, and when it ends.
import { type CellId, cellById, type RowKind } from '@soft17/strategy';
import type { Course, Skill, Studied } from './course.ts';
import { isMistake } from './leaks.ts';
import type { Progress } from './progress.ts';
import type { Shape } from './situation.ts';

export interface Drill<Item extends Studied = Skill> {
  readonly skills: readonly Item[];
  /** Asks in these shapes only. */
  readonly shapes?: readonly Shape[];
  /**
   * `survey` goes round the topics; `smart` takes reviews and whatever practice would save most; `focus`
   * favours weak skills but gets round to all; `test` ignores the learner, so that scores can be compared.
   */
  readonly order: 'survey' | 'smart' | 'focus' | 'test';
  /** Questions, not counting misses that come back. */
  readonly length: number;
}

const PLACEMENT_LENGTH = 20;
export const SESSION_LENGTH = 25;
export const EXAM_LENGTH = 100;

const usual = ({ skills }: Course) => skills.filter(({ frequency }) => frequency > 0);

/** Smart practice, or the placement for someone who has yet to finish it. */
export function smartDrill(course: Course, progress: Progress): Drill {
  // Only the trainer times its answers, so decisions in free mode do not shorten the placement.
  const left = PLACEMENT_LENGTH - progress.days.reduce((sum, { timed }) => sum + timed, 0);
  return left > 0
    ? {
        skills: usual(course).filter(({ fallback }) => !fallback),
        shapes: ['first'],
        order: 'survey',
        length: left,
      }
    : { skills: course.skills, order: 'smart', length: SESSION_LENGTH };
}

export const testDrill = (course: Course, length: number): Drill => ({
  skills: usual(course),
  order: 'test',
  length,
});

/** A few skills are each asked about three times. */
const focus = (skills: readonly Skill[], shapes?: readonly Shape[], most = SESSION_LENGTH): Drill => ({
  skills,
  shapes,
  order: 'focus',
  length: Math.min(most, 3 * skills.length),
});

const inCells = (course: Course, wanted: (cell: CellId) => boolean) =>
  course.skills.filter(({ cell, fallback }) => cell && !fallback && wanted(cell));

export const kindDrill = (course: Course, kind: RowKind): Drill =>
  focus(usual(course).filter(({ cell }) => cell?.startsWith(kind)));

export const cellsDrill = (course: Course, cells: readonly string[]): Drill =>
  focus(inCells(course, (cell) => cells.includes(cell)));

export const skillsDrill = ({ skills }: Course, ids: readonly string[]): Drill =>
  focus(skills.filter(({ id }) => ids.includes(id)));

/** The cells in which to surrender, with those in which it is nearly right, so that the answer is not given. */
export const surrenderDrill = (course: Course): Drill =>
  focus(
    inCells(course, (id) => {
      const { values, plays } = cellById(course.formula, id);
      return (values.surrender ?? -Infinity) > (values[plays[0]] ?? 0) - 0.06;
    }),
    ['first'],
  );

export const shapeDrill = (course: Course, shape: 'many' | 'split'): Drill =>
  focus(
    course.skills.filter(({ shapes }) => shapes.includes(shape)),
    [shape],
  );

/** Spots where the chart's first choice is not allowed, pairs that cannot be split among them. */
export const fallbackDrill = ({ skills }: Course): Drill =>
  focus(
    skills.filter(
      ({ fallback, shapes }) => fallback || (!shapes.includes('first') && shapes.includes('short')),
    ),
    ['many', 'split', 'short'],
  );

export const mistakesDrill = ({ skills }: Course, { memories }: Progress): Drill =>
  focus(skills.filter(({ id }) => isMistake(memories[id])));

/** The skills of `course` whose move is not the one that `other` teaches in that cell. */
function changedSkills({ formula, skills }: Course, other: Course): Skill[] {
  return skills.filter(({ cell, fallback, move, frequency }) => {
    if (!cell || !frequency) return false;
    const [here, there] = [cellById(formula, cell).plays, cellById(other.formula, cell).plays];
    // A fallback is news only if the other table plays neither first choice nor fallback that way.
    return fallback ? !there.some((play) => play === move) : here[0] !== there[0];
  });
}

export function changesDrill(course: Course, other: Course): Drill {
  const skills = changedSkills(course, other);
  return focus(skills, undefined, Math.max(SESSION_LENGTH, skills.length));
}
