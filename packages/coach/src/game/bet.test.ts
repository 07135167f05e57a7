import { InputError } from '@soft17/rules';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_BET, MIN_BET, parseBet } from './bet.ts';

test.each([
  ['25', 25],
  [' 25 ', 25],
  ['$25', 25],
  ['$ 25', 25],
  ['25$', 25],
  ['+25', 25],
  ['025', 25],
  ['25.00', 25],
  ['25.', 25],
  ['２５', 25],
  ['\uFEFF25\r\n', 25],
  ['1,000', 1000],
  ['1\u00A0000', 1000],
  ['$5,000.00', 5000],
])('%j is a bet of %i', (typed, units) => {
  expect(parseBet(typed)).toBe(units * 100);
});

test.each([
  ['', /Place a bet/],
  ['  ', /Place a bet/],
  ['0', /minimum bet is \$1/],
  ['-5', /negative/],
  ['−$5', /negative/],
  ['$-5', /negative/],
  ['2.5', /whole dollars, with no cents/],
  ['.5', /whole dollars, with no cents/],
  ['5001', /maximum bet is \$5,000/],
  ['9'.repeat(400), /maximum bet/],
  ['1.000', /"1.000" is not a bet/],
  ['2,50', /"2,50" is not a bet/],
  ['2 5', /not a bet/],
  ['1e3', /not a bet/],
  ['0x10', /not a bet/],
  ['$', /not a bet/],
  ['ten', /not a bet/],
])('%j is refused with the reason', (typed, reason) => {
  expect(() => parseBet(typed)).toThrow(reason);
});

test('any text is a whole bet within the limits, or an InputError', () => {
  const text = fc.string({ unit: fc.constantFrom(...'0123456789$,.-+ e'), maxLength: 8 });
  fc.assert(
    fc.property(text, (typed) => {
      try {
        const bet = parseBet(typed);
        return bet >= MIN_BET && bet <= MAX_BET && bet % 100 === 0;
      } catch (error) {
        return error instanceof InputError;
      }
    }),
    { seed: 1, numRuns: 2000 },
  );
});
