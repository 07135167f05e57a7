import type { MoveValues } from '@soft17/coach';
import { INSURANCE_PERCENT, MOVES } from '@soft17/rules';
import { type Index, indexReason, type Reason, reason } from '@soft17/strategy';
import { percent } from '../words.ts';
import type { Lesson } from './lesson.ts';

/** The chance that the dealer has blackjack. Insurance wins two stakes or loses one, so its value gives that. */
const chanceOfTen = ({ insure = 0 }: MoveValues): string =>
  percent(((100 * insure) / INSURANCE_PERCENT + 1) / 3, 1);

function countedReason({ advice, values }: Lesson, index: Index, trueCount: number): Reason {
  const { rule, why } = indexReason(index, trueCount);
  const sentences = [why];
  if (!advice.cell) sentences.push(`At this count, with these cards out, about ${chanceOfTen(values)} are.`);
  const better = MOVES.find((move) => (values[move] ?? -Infinity) > (values[advice.move] ?? Infinity));
  if (better)
    sentences.push(`With these exact cards it is no worse to ${better}, which also counts as right.`);
  return { rule, why: sentences.join(' ') };
}

export function reasonFor(lesson: Lesson): Reason {
  const { course, decision, advice, values, trueCount } = lesson;
  if (advice.index && trueCount !== undefined) return countedReason(lesson, advice.index, trueCount);
  if (!decision.insurance) return reason(course.rules, course.formula, decision.spot, values);
  return {
    rule: 'Never take insurance, even with a good hand',
    why: `It pays 2 to 1, so it needs the dealer to have blackjack one time in three. With these cards out the chance is ${chanceOfTen(values)}.`,
  };
}
