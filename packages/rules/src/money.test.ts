import { expect, test } from 'vitest';
import { formatMoney, formatNet, toCents, toUnits } from './index.ts';

test.each([
  [0, '$0', '$0'],
  [-0.4, '$0', '$0'],
  [0.4, '$0', '$0'],
  [5, '$0.05', '+$0.05'],
  [750, '$7.50', '+$7.50'],
  [99.6, '$1', '+$1'],
  [10_000, '$100', '+$100'],
  [-120_000, '−$1,200', '−$1,200'],
  [123_456_789, '$1,234,567.89', '+$1,234,567.89'],
  [1e14, '$1,000,000,000,000', '+$1,000,000,000,000'],
])('%d cents are %s, or %s as a result', (cents, ...written) => {
  expect([formatMoney(cents), formatNet(cents)]).toEqual(written);
});

test('an amount in cents survives being written in units', () => {
  expect([toCents(8.4), toCents(1.15), toUnits(840)]).toEqual([840, 115, 8.4]);
  const amounts = Array.from({ length: 2000 }, (_, at) => [at, 1e14 - at]).flat();
  expect(amounts.filter((cents) => toCents(toUnits(cents)) !== cents)).toEqual([]);
});
