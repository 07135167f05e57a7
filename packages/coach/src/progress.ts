import * as v from 'valibot';
import { amountSchema, type Answer, daySchema, isKnown, skillIdSchema } from './answer.ts';
import { type Memory, memorySchema, remember } from './memory.ts';
import { isIndexSkill, type SkillId } from './skill.ts';

const tallySchema = v.object({
  day: daySchema,
  answers: amountSchema,
  known: amountSchema,
  /** How many answers were timed, and their milliseconds in all. */
  timed: amountSchema,
  ms: amountSchema,
});

export type DayTally = v.InferOutput<typeof tallySchema>;

/** All that the answers add up to. It grows with the skills and the days, not with the answers. */
export interface Progress {
  readonly memories: Readonly<Partial<Record<SkillId, Memory>>>;
  /** Oldest first. They tally the answers about the chart, and none about counting. */
  readonly days: readonly DayTally[];
}

export const progressSchema: v.GenericSchema<unknown, Progress> = v.object({
  memories: v.record(skillIdSchema, memorySchema),
  days: v.array(tallySchema),
});

export const NO_PROGRESS: Progress = { memories: {}, days: [] };

const isCounting = ({ skill, chosen }: Answer): boolean => typeof chosen === 'number' || isIndexSkill(skill);

export function learn(progress: Progress, answers: readonly Answer[]): Progress {
  const memories = { ...progress.memories };
  const days = new Map(progress.days.map((tally) => [tally.day, tally]));
  for (const answer of answers) {
    const { skill, day } = answer;
    memories[skill] = remember(memories[skill], answer);
    if (isCounting(answer)) continue;
    const { answers = 0, known = 0, timed = 0, ms = 0 } = days.get(day) ?? {};
    days.set(day, {
      day,
      answers: answers + 1,
      known: known + Number(isKnown(answer)),
      timed: timed + Number(answer.ms !== undefined),
      ms: ms + (answer.ms ?? 0),
    });
  }
  return { memories, days: [...days.values()].sort((a, b) => a.day - b.day) };
}

export const answerCount = ({ days }: Progress): number =>
  days.reduce((sum, { answers }) => sum + answers, 0);
