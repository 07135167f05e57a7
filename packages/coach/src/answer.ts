import { MOVES } from '@soft17/rules';
import * as v from 'valibot';
import type { Decision } from './decision.ts';
import type { Grade } from './grade.ts';
import type { SkillId } from './skill.ts';

export const skillIdSchema = v.custom<SkillId>(
  (id) => typeof id === 'string' && /^[\w +-]{1,40}: [\w +-]{1,40}$/.test(id),
  'is not the name of a skill',
);

export const amountSchema = v.pipe(v.number(), v.minValue(0), v.maxValue(Number.MAX_SAFE_INTEGER));

const DAY = 86_400_000;
const LAST_DAY = 3_000_000;

export const daySchema = v.pipe(v.number(), v.integer(), v.minValue(-1), v.maxValue(LAST_DAY));

/** One graded decision, as it is stored. Progress is worked out from these alone. */
export const answerSchema = v.object({
  /** Milliseconds since 1970. */
  at: amountSchema,
  /** Days since 1970 by the learner's own calendar. */
  day: daySchema,
  skill: skillIdSchema,
  /** Such as `Th 6d v 9c`. */
  cards: v.pipe(v.string(), v.maxLength(100)),
  /** A move or, in a counting drill, the count that was given. */
  chosen: v.union([v.picklist(MOVES), v.pipe(v.number(), v.safeInteger())]),
  /** Per original bet, or how far a count was off. It is 0 exactly when the answer is right. */
  cost: amountSchema,
  hinted: v.boolean(),
  /** Milliseconds of thought. Free mode is not timed. */
  ms: v.optional(amountSchema),
});

export type Answer = v.InferOutput<typeof answerSchema>;

/** A time, with the day on which it falls for the learner. */
export type Moment = Pick<Answer, 'at' | 'day'>;

export const momentOf = (date: Date): Moment => ({
  at: date.getTime(),
  day: Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY,
});

export const dayAfter = ({ at, day }: Moment): Moment => ({ at: at + DAY, day: day + 1 });

export const daysBetween = (from: Moment, to: Moment): number => Math.max(0, to.at - from.at) / DAY;

/** Past this the learner was away, not thinking. */
const LONGEST_THOUGHT = 30_000;

export function answerOf(
  skill: SkillId,
  { spot }: Decision,
  { chosen, cost }: Grade,
  { hinted, ms }: Pick<Answer, 'hinted' | 'ms'>,
  now: Moment,
): Answer {
  const timed = ms === undefined ? {} : { ms: Math.round(Math.min(ms, LONGEST_THOUGHT)) };
  return { ...now, skill, cards: `${spot.cards.join(' ')} v ${spot.up}`, chosen, cost, hinted, ...timed };
}

/** A hinted answer is not known, even if it is right. */
export const isKnown = ({ cost, hinted }: Answer): boolean => cost === 0 && !hinted;

/** Five seconds, and one more for each card after the second, which takes adding up. */
export const isSlow = ({ ms = 0, cards }: Answer): boolean =>
  ms > 5000 + 1000 * (cards.split(' ').length - 4);
