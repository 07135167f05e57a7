// What the coach's tests share.
import { parseRules, type RulesInput } from '@soft17/rules';
import { deriveFormula } from '@soft17/strategy';
import type { Answer, Moment } from './answer.ts';
import { type Course, courseOf } from './course.ts';
import type { SkillId } from './skill.ts';

const courses = new Map<RulesInput, Course>();

export function courseAt(input: RulesInput): Course {
  const rules = parseRules(input);
  const course = courses.get(input) ?? courseOf(rules, deriveFormula(rules));
  courses.set(input, course);
  return course;
}

export const onDay = (day: number): Moment => ({ day, at: (day + 0.5) * 86_400_000 });

/** A quick, right answer, unless `changes` says otherwise. */
export const answered = (skill: SkillId, day: number, changes: Partial<Answer> = {}): Answer => ({
  ...onDay(day),
  skill,
  cards: 'Th 6d v 9c',
  chosen: 'hit',
  cost: 0,
  hinted: false,
  ms: 1500,
  ...changes,
});
