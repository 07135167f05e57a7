import type { Answer, Moment } from '../answer.ts';
import { remember } from '../memory.ts';
import type { Progress } from '../progress.ts';
import type { SkillId } from '../skill.ts';

/** Remembers how a count was answered. It is no move and is not timed; its cost is the points by which it is off. */
export function learnCount(progress: Progress, skill: SkillId, off: number, now: Moment): Progress {
  const answer = { ...now, skill, cards: '', cost: Math.abs(off), hinted: false } as Answer;
  return {
    ...progress,
    memories: { ...progress.memories, [skill]: remember(progress.memories[skill], answer) },
  };
}
