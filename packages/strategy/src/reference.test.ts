import { parseRules } from '@soft17/rules';
import { expect, test } from 'vitest';
import { reference } from './fixtures/reference.ts';
import { chartOf, deriveFormula, hint, solve } from './index.ts';

// Farmer's analyser always resplits when it may, hence the wider tolerances where a pair can be resplit.

test.each(reference('games'))('the value of game %#: $rules', ({ rules, shoe, ev }) => {
  const parsed = parseRules(rules);
  expect(Math.abs(solve(parsed, shoe).ev - ev)).toBeLessThan(parsed.maxHands > 2 ? 3e-5 : 1e-9);
});

test('the value of every reference move', () => {
  const rows = reference('hands');
  const wrong = rows.flatMap((row) => {
    const rules = parseRules(row.rules);
    const { ev } = hint(rules, row);
    const tolerance = (play) => (play === 'split' && rules.maxHands > 2 ? 1e-3 : 1e-9);
    return Object.entries(row.ev)
      .filter(([play, value]) => !(Math.abs(ev[play] - value) < tolerance(play)))
      .map(([play]) => ({ ...row, play, ours: ev[play] }));
  });
  expect(rows).toHaveLength(1053);
  expect(wrong).toEqual([]);
}, 120_000);

test.each(reference('charts'))(
  'the published chart for $rules',
  ({ rules, ...chart }) => {
    const { hard, soft, pairs } = chartOf(deriveFormula(parseRules(rules)));
    expect({ hard, soft, pairs }).toEqual(chart);
  },
  60_000,
);
