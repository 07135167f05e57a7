import { expect, test } from 'vitest';
import { cents, signedCents } from '../words.ts';
import { placesFor } from './places.ts';

test.each([
  { why: 'subtract to the cost', hit: -0.5051, stand: -0.5432, printed: '−50.5¢ −54.3¢ 3.8¢' },
  { why: 'would seem 3.9¢ apart', hit: -0.5044, stand: -0.5426, printed: '−50.44¢ −54.26¢ 3.8¢' },
  { why: 'would seem 11.2¢ apart', hit: 0.1014, stand: -0.0114, printed: '+10.14¢ −1.14¢ 11.3¢' },
  { why: 'would look equal', hit: -0.5398, stand: -0.5401, printed: '−53.98¢ −54.01¢ under 0.1¢' },
])('values that $why', ({ hit, stand, printed }) => {
  const places = placesFor({ hit, stand }, ['hit', 'stand']);
  expect([signedCents(hit, places), signedCents(stand, places), cents(hit - stand)].join(' ')).toBe(printed);
});

test('a hint states no cost, so one decimal is enough', () => {
  expect(placesFor({ hit: -0.5044, stand: -0.5426 }, ['hit', undefined])).toBe(1);
});
