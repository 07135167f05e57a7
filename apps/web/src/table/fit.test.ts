import { expect, test } from 'vitest';
import { fitTable } from './fit.ts';

const seven = Array(7).fill([2]);

test.each([
  { why: 'one hand on a phone', felt: [356, 460], seats: [[2]], least: 90, arrangement: 'printed', rows: 1 },
  {
    why: 'one hand above an open hint',
    felt: [356, 230],
    seats: [[2]],
    least: 90,
    arrangement: 'beside',
    rows: 1,
  },
  {
    why: 'seven seats on a desktop',
    felt: [790, 550],
    seats: seven,
    least: 50,
    arrangement: 'printed',
    rows: 1,
  },
  {
    why: 'seven seats on a phone',
    felt: [356, 460],
    seats: seven,
    least: 42,
    arrangement: 'printed',
    rows: 2,
  },
])('$why', ({ felt, seats, least, arrangement, rows }) => {
  const fit = fitTable(...felt, { dealer: 2, seats, furnished: true });
  expect(fit).toMatchObject({ arrangement, rows });
  expect(fit.card).toBeGreaterThanOrEqual(least);
});

test('the rules stay in sight on a phone, unless they would cost small cards their room', () => {
  for (const seats of [[[2]], [[2], [3, 2], [2]], seven]) {
    for (let height = 120; height <= 480; height += 3) {
      const { arrangement, footed, card } = fitTable(356, height, { dealer: 2, seats, furnished: true });
      if (arrangement === 'printed') expect(footed).toBe(false);
      else if (!footed) expect(card, `at ${height} px`).toBeLessThan(44);
    }
  }
});

test('cards do not shrink past reading to stay in one row', () => {
  for (let width = 316; width <= 420; width += 10) {
    const fit = fitTable(width, 228, { dealer: 2, seats: [[3, 2, 2], [3], [2]], furnished: false });
    expect(fit.card, `at ${width} px`).toBeGreaterThanOrEqual(40);
  }
});
