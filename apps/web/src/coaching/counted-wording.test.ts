import { indexAdvice } from '@soft17/coach';
import { parseCards } from '@soft17/rules';
import { expect, test } from 'vitest';
import { reasonFor } from './reason.ts';
import { instruction } from './wording.ts';

const INSURANCE = { cell: 'insurance', move: 'insure', below: 'decline', index: 3, fallback: false };
const THIRTEEN = { cell: 'hard 13 v 2', move: 'stand', below: 'hit', index: -1, fallback: false };

function lesson(index, trueCount, values) {
  const insurance = index === INSURANCE;
  const spot = { cards: parseCards('T 3'), up: insurance ? 'A' : '2', hands: 1, funded: true };
  return { decision: { spot, insurance }, advice: indexAdvice(index, trueCount), values, trueCount };
}

test.each([
  { index: INSURANCE, count: 3, says: 'take insurance at +3 or above', so: 'at the index, so insure' },
  {
    index: INSURANCE,
    count: 2,
    says: 'decline insurance at counts below +3',
    so: 'below the index, so decline',
  },
  {
    index: THIRTEEN,
    count: 0,
    says: 'stand on hard 13 against a 2 at −1 or above',
    so: 'above the index, so stand',
  },
  {
    index: THIRTEEN,
    count: -2,
    says: 'hit hard 13 against a 2 at counts below −1',
    so: 'below the index, so hit',
  },
])('$says', ({ index, count, says, so }) => {
  expect(instruction(lesson(index, count, {}))).toBe(says);
  expect(reasonFor(lesson(index, count, {})).why).toContain(so);
});

test('insurance that gains is explained by the share of tens, and not forbidden', () => {
  // Half a bet that pays 2 to 1 with a chance of 35% is worth 0.025 bets.
  const { rule, why } = reasonFor(lesson(INSURANCE, 4, { insure: 0.025, decline: 0 }));
  expect(rule).toBe('Insurance: insure at +3 or above, otherwise decline');
  expect(why).toContain('35.0%');
});

test('the reason says so when these exact cards are an exception to the index', () => {
  expect(reasonFor(lesson(THIRTEEN, -1, { hit: -0.3, stand: -0.31 })).why).toContain('no worse to hit');
  expect(reasonFor(lesson(THIRTEEN, -1, { hit: -0.31, stand: -0.3 })).why).not.toContain('exact cards');
});
