// The one grader, which the trainer and free mode share.
import {
  type Advice,
  advise,
  type Answer,
  answerOf,
  type Course,
  type Decision,
  type Grade,
  grade,
  learn,
  type MoveValues,
} from '@soft17/coach';
import type { Move } from '@soft17/rules';
import { solver } from '../solver/solver.ts';
import { askToPersist } from '../storage/status.svelte.ts';
import { now, progress } from './progress.ts';

/** All that is known about one decision. */
export interface Lesson {
  readonly course: Course;
  readonly decision: Decision;
  readonly advice: Advice;
  readonly values: MoveValues;
  /** Set if the advice follows the indices. The values are then those of a typical shoe at this count. */
  readonly trueCount?: number;
}

/**
 * Ask for this as soon as the decision appears, so that the verdict does not wait for the solver. A true count
 * includes the cards of the decision itself.
 */
export async function lessonOf(course: Course, decision: Decision, trueCount?: number): Promise<Lesson> {
  if (trueCount !== undefined) {
    const { adviceAt } = await import('../count/indices.ts');
    const [advice, values] = await Promise.all([
      adviceAt(course, decision, trueCount),
      solver.call((api) => api.valuesAtCount(course.rules, decision, trueCount)),
    ]);
    return { course, decision, advice, values, trueCount };
  }
  const values = await solver.call((api) => api.values(course.rules, decision));
  return { course, decision, advice: advise(course.rules, course.formula, decision), values };
}

export const gradeOf = ({ values, advice }: Lesson, chosen: Move): Grade =>
  grade(values, advice.move, chosen);

/** Stores an answer, which brings a miss into the reviews. `progress` must have been opened. */
export function storeAnswer(answer: Answer): void {
  void progress.update((known) => learn(known, [answer]), { answers: [answer] });
  askToPersist();
}

export const recordAnswer = (lesson: Lesson, grade: Grade, how: Pick<Answer, 'hinted' | 'ms'>): void =>
  storeAnswer(answerOf(lesson.advice.id, lesson.decision, grade, how, now()));
