import { expect, test } from 'vitest';
import { withRepeats } from './repeats.ts';

const miss = (id, advised, chosen, cost) => ({
  lesson: { advice: { id } },
  grade: { advised, chosen, cost },
});

test('a repeated mistake is listed once, at its dearest, and a different wrong move apart from it', () => {
  const listed = withRepeats([
    miss('hard 11 v 9', 'double', 'hit', 0.07),
    miss('hard 11 v 9', 'double', 'stand', 0.767),
    miss('hard 17 v A', 'stand', 'hit', 0.056),
    miss('hard 11 v 9', 'double', 'stand', 0.771),
  ]);
  expect(listed.map(({ grade, times }) => [grade.chosen, grade.cost, times])).toEqual([
    ['stand', 0.771, 2],
    ['hit', 0.07, 1],
    ['hit', 0.056, 1],
  ]);
});
