import { InputError } from '@soft17/rules';
import { parseSpread } from '@soft17/simulator';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseWhole } from './number-option.ts';
import { linesOf } from './files.ts';
import { hint, parseRules, replay, solve } from './library.ts';

const check = (property) => fc.assert(property, { seed: 17, numRuns: 150 });

test.each(['1500000', ' 1,500,000 ', '1_500_000', '1 500 000', '1.5e6', '1.5M', '1500 k'])(
  '%j is a million and a half',
  (text) => expect(parseWhole('--rounds', text, 1, 1e9)).toBe(1_500_000),
);

test.each(['', '0', '-1', '1,5', '1.5', '1.500', '1.000', '0x10', '1e999', 'Infinity', '2b', '1 2'])(
  '%j is refused',
  (text) => {
    expect(() => parseWhole('--rounds', text, 1, 1e9)).toThrow('--rounds: must be a whole number from 1 to');
  },
);

test('lines do not depend on where the text is cut into pieces', () => {
  const piece = fc.string({ unit: fc.constantFrom('a', 'b', ' ', '\r', '\n'), minLength: 1 });
  return check(
    fc.asyncProperty(fc.array(piece), async (pieces) => {
      const lines = [];
      for await (const line of linesOf(pieces, 4)) lines.push(line);
      const expected = pieces
        .join('')
        .split(/\r\n|\r|\n/)
        .map((text, at) => (text.length > 4 ? { number: at + 1 } : { number: at + 1, text }));
      expect(lines).toEqual(expected.filter(({ text }) => text?.trim() !== ''));
    }),
  );
});

/** Whatever comes in, the answer is sound or the error is an InputError. */
function expectHandled(read) {
  let result;
  try {
    result = read();
  } catch (error) {
    expect(error, error.stack).toBeInstanceOf(InputError);
    return;
  }
  // JSON writes NaN and the infinities as null.
  expect(JSON.stringify(result)).not.toContain('null');
}

const typed = (...words) =>
  fc.array(fc.constantFrom(...words), { maxLength: 12 }).map((list) => list.join(' '));
const cards = typed(...'A A 2 5 8 8 10 t K♥ 9s , 1 X'.split(' '));
const moves = typed('hit', 'stand', 'stand', 'double', 'split', 'surrender', 'insure', 'decline', 'Hit,');
const anything = fc.anything({
  withBigInt: true,
  withNullPrototype: true,
  withSparseArray: true,
  maxDepth: 1,
});
const mostly = (sound) => fc.oneof({ weight: 8, arbitrary: sound }, { weight: 1, arbitrary: anything });
const preset = fc.constantFrom('classic', 'mud', 'vegas-s17', 'single-deck');
const changes = fc.dictionary(
  fc.constantFrom('decks', 'surrender', 'penetration', '__proto__', 'x'),
  mostly(fc.nat(9)),
);
const rules = mostly(
  fc.oneof(
    preset,
    preset,
    fc.tuple(preset, changes).map(([base, rest]) => ({ base, ...rest })),
  ),
);
const shoe = mostly(fc.array(mostly(fc.nat(5)), { minLength: 10, maxLength: 10 }));

test.each([
  ['parseRules', parseRules, [rules]],
  ['solve', solve, [fc.constant('classic'), shoe.filter((shoe) => shoe !== undefined)]],
  [
    'hint',
    hint,
    [
      rules,
      mostly(
        fc.record(
          { hand: mostly(cards), up: mostly(fc.constantFrom('A', 10, '6')), shoe },
          { requiredKeys: ['hand', 'up'] },
        ),
      ),
    ],
  ],
  [
    'replay',
    replay,
    [
      mostly(
        fc.record({
          rules,
          bankroll: mostly(fc.nat(50)),
          bets: mostly(fc.array(mostly(fc.nat(9)), { maxLength: 2 })),
          cards: mostly(cards),
          moves: mostly(moves),
        }),
      ),
    ],
  ],
  ['parseSpread', parseSpread, [fc.string({ unit: fc.constantFrom(...'0189-, to.e') })]],
])('%s survives fuzzing', (_, read, inputs) => {
  check(fc.property(...inputs, (...input) => expectHandled(() => read(...input))));
});
