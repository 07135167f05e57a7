// How well one skill is known. FSRS models the forgetting.
import { FSRSAlgorithm, Rating, S_MIN } from 'ts-fsrs';
import * as v from 'valibot';
import { amountSchema, type Answer, daySchema, daysBetween, isKnown, isSlow, type Moment } from './answer.ts';

export const memorySchema = v.object({
  /** Days until the chance of recall falls to 90%. */
  stability: v.pipe(amountSchema, v.minValue(S_MIN)),
  difficulty: v.pipe(amountSchema, v.minValue(1)),
  /** When it was last answered, and how. */
  at: amountSchema,
  day: daySchema,
  last: v.picklist(['missed', 'slow', 'right']),
  /**
   * Answers, misses and slow answers. One that was not a miss counts only as far as the skill had lapsed, since
   * repeating what was just shown proves nothing.
   */
  tries: amountSchema,
  misses: amountSchema,
  slows: amountSchema,
  /** Right answers since the last miss. */
  streak: v.optional(amountSchema, 0),
  /** What the last wrong answer cost, or 0. */
  missCost: amountSchema,
  /** Whether a miss has yet to be got right on a later day. */
  owed: v.boolean(),
});

export type Memory = v.InferOutput<typeof memorySchema>;

const fsrs = new FSRSAlgorithm({});

const RATINGS = { missed: Rating.Again, slow: Rating.Hard, right: Rating.Good };

export function remember(memory: Memory | undefined, answer: Answer): Memory {
  const last = !isKnown(answer) ? 'missed' : isSlow(answer) ? 'slow' : 'right';
  // A clock that was set back makes it the same day.
  const days = memory ? Math.max(0, answer.day - memory.day) : 0;
  const weight = last === 'missed' ? 1 : lapseOf(memory, answer);
  const { tries = 0, misses = 0, slows = 0, streak = 0 } = memory ?? {};
  return {
    ...fsrs.next_state(memory ?? null, days, RATINGS[last]),
    at: answer.at,
    day: answer.day,
    last,
    tries: tries + weight,
    misses: misses + Number(last === 'missed'),
    slows: slows + (last === 'slow' ? weight : 0),
    streak: last === 'missed' ? 0 : streak + 1,
    missCost: answer.cost || (memory?.missCost ?? 0),
    owed: last === 'missed' || (memory?.owed === true && days === 0),
  };
}

/** How far a memory has faded: 0 when just answered, 1 when FSRS has it due, more when overdue. */
const faded = (memory: Memory, now: Moment): number =>
  (1 - fsrs.forgetting_curve(daysBetween(memory, now), memory.stability)) /
  (1 - fsrs.parameters.request_retention);

/** The chance that practice is no help any more: 0 when just answered, a quarter when due, 1 if never asked. */
export const lapseOf = (memory: Memory | undefined, now: Moment): number =>
  memory ? Math.min(1, faded(memory, now) ** (4 / 3) / 4) : 1;

/** Whether a miss is due to come back: on a later day, or at once if it was never put right. */
export const isDue = (memory: Memory, now: Moment): boolean =>
  memory.last === 'missed' || (memory.owed && now.day > memory.day);

export const MASTERY = ['new', 'missed', 'shaky', 'known', 'mastered'] as const;

export type Mastery = (typeof MASTERY)[number];

const MASTERED_DAYS = 21;

export function masteryOf(memory: Memory | undefined, now: Moment): Mastery {
  if (!memory) return 'new';
  if (memory.last === 'missed') return 'missed';
  if (memory.owed || memory.last === 'slow' || faded(memory, now) > 2.5) return 'shaky';
  return memory.stability >= MASTERED_DAYS ? 'mastered' : 'known';
}
