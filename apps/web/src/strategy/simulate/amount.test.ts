import { expect, test } from 'vitest';
import { parseAmount, parseStakes } from './amount.ts';

test.each(['1500', ' 1,500 ', '$1,500.00', '1 500'])('%j is 1500', (text) => {
  expect(parseAmount('Bet', text, 1, 2000)).toBe(1500);
});

test.each(['', '1,5', '1.500', '7.50', '-5', '0', '2001', 'ten'])('%j is refused with the limits', (text) => {
  expect(() => parseAmount('Bet', text, 1, 2000)).toThrow(
    `Bet must be a whole number from 1 to 2,000, not "${text}"`,
  );
});

test('a bankroll is counted in bets, and must cover one', () => {
  expect(parseStakes('Bet', '20', '$250')).toEqual({ bet: 20, bankroll: 12.5 });
  expect(() => parseStakes('Bet', '20', '15')).toThrow(/Bankroll must be a whole number from 20/);
});
