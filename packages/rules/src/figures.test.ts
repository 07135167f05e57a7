import { expect, test } from 'vitest';
import { grouped, percent, signedPercent } from './index.ts';

test.each([
  [0.0064, '0.64%', '+0.64%'],
  [-0.0064, '−0.64%', '−0.64%'],
  [0.00004, '0.00%', '0.00%'],
  [-0.00004, '0.00%', '0.00%'],
])('a share of %f is %s, or %s', (share, plain, withSign) => {
  expect([percent(share, 2), signedPercent(share, 2)]).toEqual([plain, withSign]);
});

test('thousands are set off', () => {
  expect([999, 1000, 1e12].map(grouped)).toEqual(['999', '1,000', '1,000,000,000,000']);
});
