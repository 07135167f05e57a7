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
  /** Answers and misses, each counting for less with every later answer. */
  tries: amountSchema,
  misses: amountSchema,
  /** What the last wrong answer cost, or 0. */
  missCost: amountSchema,
  /** On how many more days a miss or a slow answer must be got right before it is let go. */
  owed: amountSchema,
});

export type Memory = v.InferOutput<typeof memorySchema>;

const fsrs = new FSRSAlgorithm({});

const FADE = 0.6;
const OWED = { missed: 2, slow: 1, right: 0 };
const RATINGS = { missed: Rating.Again, slow: Rating.Hard, right: Rating.Good };

export function remember(memory: Memory | undefined, answer: Answer): Memory {
  const last = !isKnown(answer) ? 'missed' : isSlow(answer) ? 'slow' : 'right';
  // A clock that was set back makes it the same day.
  const days = memory ? Math.max(0, answer.day - memory.day) : 0;
  return {
    ...fsrs.next_state(memory ?? null, days, RATINGS[last]),
    at: answer.at,
    day: answer.day,
    last,
    tries: FADE * (memory?.tries ?? 0) + 1,
    misses: FADE * (memory?.misses ?? 0) + Number(last === 'missed'),
    missCost: answer.cost || (memory?.missCost ?? 0),
    owed: Math.max(OWED[last], (memory?.owed ?? 0) - Number(days > 0)),
  };
}

/** How far a memory has faded: 0 when just answered, 1 when FSRS has it due, more when overdue. */
export const faded = (memory: Memory, now: Moment): number =>
  (1 - fsrs.forgetting_curve(daysBetween(memory, now), memory.stability)) /
  (1 - fsrs.parameters.request_retention);

/** Whether a miss or a slow answer is due to come back. A miss that was never put right is due at once. */
export const isDue = (memory: Memory, now: Moment): boolean =>
  memory.last === 'missed' || (memory.owed > 0 && now.day > memory.day && faded(memory, now) >= 1);

export const MASTERY = ['new', 'missed', 'shaky', 'known', 'mastered'] as const;

export type Mastery = (typeof MASTERY)[number];

const MASTERED_DAYS = 21;

export function masteryOf(memory: Memory | undefined, now: Moment): Mastery {
  if (!memory) return 'new';
  if (memory.last === 'missed') return 'missed';
  if (memory.owed > 0 || faded(memory, now) > 2.5) return 'shaky';
  return memory.stability >= MASTERED_DAYS ? 'mastered' : 'known';
}
