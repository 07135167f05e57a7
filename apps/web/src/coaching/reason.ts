import { INSURANCE_PERCENT } from '@soft17/rules';
import { type Reason, reason } from '@soft17/strategy';
import { percent } from '../words.ts';
import type { Lesson } from './lesson.ts';

export function reasonFor({ course, decision, values }: Lesson): Reason {
  if (!decision.insurance) return reason(course.rules, course.formula, decision.spot, values);
  // Insurance wins two stakes or loses one, so its value gives the chance of a ten.
  const ten = ((100 * (values.insure ?? 0)) / INSURANCE_PERCENT + 1) / 3;
  return {
    rule: 'Never take insurance, even with a good hand',
    why: `It pays 2 to 1, so it needs the dealer to have blackjack one time in three. With these cards out the chance is ${percent(ten, 1)}.`,
  };
}
