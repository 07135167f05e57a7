import { roundMachine } from '@soft17/round';
import { parseRules, PRESETS } from '@soft17/rules';
import { describe, expect, test } from 'vitest';
import { solverAgreement, TOLERANCE } from './solver-agreement.ts';

const shoe = { A: 3, 5: 5, T: 8 };

describe('every order of a small shoe pays what the solver says', { timeout: 60_000 }, () => {
  test.each([
    [{ base: 'classic', splitBy: 'value' }, shoe],
    [{ base: 'mud' }, shoe],
    [{ base: 'european', surrender: 'early-not-ace' }, shoe],
    [{ base: 'vegas', surrender: 'late', maxHands: 2 }, shoe],
    [
      { base: 'vegas-s17', maxHands: 3 },
      { A: 4, 8: 6, T: 9 },
    ],
  ])('%j', (rules, cards) => {
    const { values, worst } = solverAgreement(parseRules(rules), cards);
    expect(values).toBeGreaterThan(100);
    expect(worst).toBeLessThanOrEqual(TOLERANCE);
  });

  test('but not if the statechart has a fault', () => {
    const faulty = roundMachine.provide({ guards: { secondCardMatters: () => false } });
    expect(() => solverAgreement(PRESETS.european, shoe, faulty)).toThrow(
      /is worth .* on the statechart and/,
    );
  });
});
