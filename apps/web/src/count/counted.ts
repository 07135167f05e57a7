// A course with index plays in it, for the trainer to schedule like any other.
import {
  askAtCount,
  type Course,
  type Drill,
  indexDrill,
  type IndexSkill,
  type Question,
  type Skill,
} from '@soft17/coach';
import type { Random } from '@soft17/rules';
import { progress } from '../coaching/progress.ts';
import { indexSkillsFor, indicesFor, type OnProgress } from './indices.ts';

export interface Counted {
  readonly course: Course;
  /** Deals a question on one of the course's index plays. */
  ask(skill: Skill, random: Random): Question;
}

async function countedOf(course: Course, skills: readonly Skill[]): Promise<Counted> {
  const indices = await indicesFor(course.rules);
  return {
    course: { ...course, skills },
    ask: (skill, random) => askAtCount(course, indices, skill as IndexSkill, random),
  };
}

/** The chart, with the index plays that the learner has met. */
export async function reviewsAt(course: Course): Promise<Counted> {
  const met = (await indexSkillsFor(course.rules)).filter(({ id }) => progress.value.memories[id]);
  return countedOf(course, [...course.skills, ...met]);
}

export async function indexPlan(
  course: Course,
  onProgress: OnProgress,
): Promise<{ drill: Drill; counted: Counted }> {
  await indicesFor(course.rules, onProgress);
  const skills = await indexSkillsFor(course.rules);
  return { drill: indexDrill(skills, progress.value), counted: await countedOf(course, skills) };
}
