import * as v from 'valibot';
import { expect, test } from 'vitest';
import { InputError, parsedBy, parseInput, parseJson, quote } from './index.ts';

test('JSON may have a byte-order mark and blank lines around it', () => {
  expect(parseJson('\uFEFF\r\n{"decks": 2}\r\n\r\n', 'rules.json')).toEqual({ decks: 2 });
  expect(() => parseJson('{decks: 2}', 'rules.json')).toThrow(/^rules.json is not valid JSON: ./);
  expect(() => parseJson('', 'rules.json')).toThrow(expect.objectContaining({ name: 'InputError' }));
});

test('a quotation is escaped, and cut past 40 characters', () => {
  expect(quote('a"\n\u001b')).toBe('"a\\"\\n\\u001b"');
  expect([40, 41].map((length) => quote('x'.repeat(length)))).toEqual([
    `"${'x'.repeat(40)}"`,
    `"${'x'.repeat(40)}…"`,
  ]);
});

test('an error names the first field at fault, or else the subject', () => {
  const schema = v.object({ seat: v.object({ bet: v.number('is no number') }) }, 'is no object');
  const parse = (input) => () => parseInput(schema, input, 'save');
  expect(parse({ seat: { bet: 'x' } })).toThrow(new InputError('seat.bet: is no number'));
  expect(parse({ seat: {} })).toThrow(new InputError('seat.bet is missing'));
  expect(parse(undefined)).toThrow(new InputError('save: is no object'));
});

test('a fault in one of our parsers is not passed off as bad input', () => {
  const failing = (error) => () =>
    parseInput(
      v.pipe(
        v.unknown(),
        parsedBy(() => {
          throw error;
        }),
      ),
      1,
      'save',
    );
  expect(failing(new InputError('is odd'))).toThrow(new InputError('save: is odd'));
  expect(failing(new RangeError('a bug'))).toThrow(RangeError);
});
