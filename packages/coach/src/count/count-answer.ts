import type { Answer, Moment } from '../answer.ts';
import type { SkillId } from '../skill.ts';

/** A question whose answer is a count. */
export interface CountQuestion {
  readonly skill: SkillId;
  /** The right answer. */
  readonly count: number;
}

/** A count as it is stored. It is not timed, and its cost is the number of points by which it is off. */
export const countAnswer = ({ skill, count }: CountQuestion, given: number, now: Moment): Answer => ({
  ...now,
  skill,
  cards: '',
  chosen: given,
  cost: Math.abs(given - count),
  hinted: false,
});
