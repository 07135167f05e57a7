import { parseCards } from '@soft17/rules';
import { expect, test } from 'vitest';
import { courseAt } from './fixtures.ts';
import { advise, decisionValues, grade, severityOf } from './index.ts';

function graded(preset, cards, up, chosen, rest = {}) {
  const { rules, formula } = courseAt(preset);
  const spot = { cards: parseCards(cards), up, hands: 1, funded: true, ...rest };
  const decision = { spot, insurance: ['insure', 'decline'].includes(chosen) };
  const { id, move } = advise(rules, formula, decision);
  return { id, ...grade(decisionValues(rules, decision), move, chosen) };
}

// The moves are published basic strategy; the exceptions are those in docs/formula.md.
test.each([
  ['the chart’s move', 'vegas', 'T 6', 'T', 'hit', 'hard 16 v T: hit', true],
  ['another move', 'vegas', 'T 6', 'T', 'stand', 'hard 16 v T: hit', false],
  ['a move that is better for these cards', 'vegas', '7 5 4', 'T', 'stand', 'hard 16 v T: hit', true],
  ['the chart’s move where another is better', 'vegas', '7 5 4', 'T', 'hit', 'hard 16 v T: hit', true],
  ['three-card 11', 'vegas', '2 4 5', '6', 'hit', 'hard 11 v 6: else hit', true],
  ['three-card soft 18', 'vegas', 'A 2 5', '4', 'hit', 'soft 18 v 4: else stand', false],
  ['jack and king by rank', 'classic', 'J K', '6', 'stand', 'hard 20 v 6: stand', true],
  ['insuring a 20', 'vegas', 'T T', 'A', 'insure', 'insurance: decline', false],
])('%s', (_, preset, cards, up, chosen, id, right) => {
  const result = graded(preset, cards, up, chosen);
  expect(result).toMatchObject({ id, right });
  expect(result.cost > 0).toBe(!right);
});

test('eights that cannot be split are played as 16', () => {
  expect(graded('vegas', '8 8', '6', 'stand', { funded: false })).toMatchObject({
    id: 'hard 16 v 6: stand',
    right: true,
  });
  expect(graded('classic', '8 8', '9', 'hit', { hands: 2 })).toMatchObject({
    id: 'hard 16 v 9: hit',
    right: true,
  });
});

test('insuring two tens from six decks costs half a bet times 1 − 3 × 94/309', () => {
  expect(graded('vegas', 'T T', 'A', 'insure').cost).toBeCloseTo(0.5 * (1 - (3 * 94) / 309), 12);
});

test('the cost is measured from the formula’s move, not from the best one', () => {
  expect(grade({ hit: -0.5, stand: -0.25, double: -1 }, 'hit', 'double').cost).toBe(0.5);
  expect(grade({ hit: 0.3, stand: 0.1 + 0.2 }, 'stand', 'hit')).toMatchObject({ right: true, cost: 0 });
  expect(() => grade({ hit: 0, stand: 0 }, 'hit', 'split')).toThrow('Cannot grade split');
});

test('a near tie is not a blunder', () => {
  expect(severityOf(graded('vegas', 'T 6', 'T', 'stand').cost)).toBe('near tie');
  expect(severityOf(graded('vegas', 'T T', '6', 'hit').cost)).toBe('blunder');
  expect([0.01, 0.05, 0.25].map(severityOf)).toEqual(['small mistake', 'mistake', 'blunder']);
});
