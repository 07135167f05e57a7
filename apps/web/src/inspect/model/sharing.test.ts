import { recordOf } from '@soft17/round';
import { InputError, seededRandom } from '@soft17/rules';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inspectLink } from '../link.ts';
import { randomRound, randomRules } from './fixtures/random-rounds.ts';
import { readFile, readLink, readText } from './sharing.ts';

const RECORD = { rules: 'classic', bankroll: 100, bets: [10], cards: 'T 6 7 A', moves: 'stand' };
const queryOf = (record) => inspectLink(record).split('?')[1];
const written = ({ rules, bankroll, events }) => recordOf(rules, bankroll, events);

test('any round comes back from its link and from its record', () => {
  const random = seededRandom(2);
  for (let trial = 0; trial < 20; trial++) {
    const round = randomRound(randomRules(random), random, 1 + random.below(7));
    expect(readLink(queryOf(written(round)))).toEqual(round);
    expect(readText(JSON.stringify(written(round)))).toEqual(round);
  }
});

test('a link keeps cents, and the funds of each seat', () => {
  const record = { ...RECORD, bankroll: 17.5, bets: [10, 5], ownFunds: [null, 7.25] };
  const whole = { ...record, cards: 'T T 9 T T 9', moves: 'stand stand' };
  expect(written(readLink(queryOf(whole)))).toEqual(whole);
});

test.each([
  { rules: 'vegas', cards: 'T A 7 5', moves: '' },
  { rules: 'classic', cards: '8 6 8 T 3', moves: 'split' },
])('a link may stop at a decision, and a record may not: $cards', (open) => {
  const record = { ...RECORD, ...open };
  expect(written(readLink(queryOf(record)))).toEqual(record);
  expect(() => readText(JSON.stringify(record))).toThrow('moves: the round needs');
});

test.each([
  `\uFEFF${JSON.stringify(RECORD, null, 2).replaceAll('\n', '\r\n')}\r\n\r\n`,
  JSON.stringify({ ...RECORD, cards: '10, 6, 7, a', moves: 'STAND', why: '{a} {b}' }),
  ` https://example.org/soft17/${inspectLink(RECORD)}\n`,
  '#/inspect?rules=Classic&bankroll=100&bets=10&cards=10,6,7,a&moves=Stand&utm_source=mail',
])('reads %j', async (text) => {
  expect(written(await readFile(new Blob([text])))).toEqual(RECORD);
});

test.each([
  [{ cards: 'T 6 Z A' }, 'cards: "Z" is not a card'],
  [{ cards: 'T 6' }, 'cards: the round needs more than the 2 given'],
  [{ moves: 'fold' }, 'moves: "fold" is not a move'],
  [{ moves: 'split' }, 'move 1 (split) is refused: Only a pair can be split.'],
  [{ moves: 'stand hit' }, 'move 2 (hit) is refused: The round is over.'],
  [{ cards: 'T 6 7 A 5', moves: '' }, 'moves: the round needs another play'],
  [{ bets: ['ten'] }, 'bets.0: must be a number, not the text "ten"'],
  [{ bankroll: '' }, 'bankroll: must be a number, not the text ""'],
  [{ rules: { base: 'vegas', decks: 9 } }, 'decks: must be one of'],
  [{ cards: 'T '.repeat(6000) }, 'cards: is longer than the limit of 10000 characters'],
  [{ cards: 'T '.repeat(60_000) }, 'is larger than the limit of 100 kB'],
])('a link and a record both name the fault (%#)', (change, message) => {
  expect(() => readLink(queryOf({ ...RECORD, ...change }))).toThrow(message);
  expect(() => readText(JSON.stringify({ ...RECORD, ...change }))).toThrow(message);
});

test.each([
  [' \n', 'the record is empty'],
  ['T 6 7 A', 'is not valid JSON'],
  [`${JSON.stringify(RECORD)}\r\n${JSON.stringify(RECORD)}`, 'there are several records here'],
  ['#/inspect?rules=classic&bankroll=100', 'bets is missing'],
  ['https://example.org/#/inspect', 'the link holds no round'],
])('refuses %j', (text, message) => {
  expect(() => readText(text)).toThrow(message);
});

test('a file past the limit is refused unread', async () => {
  await expect(readFile({ size: 1e9 })).rejects.toThrow('the file is larger than the limit of 100 kB');
});

test('an address that names no part of a round is no link to one', () => {
  expect([readLink(''), readLink('from=mail')]).toEqual([undefined, undefined]);
});

test('a damaged link or record gives a round that can be shared again, or a short InputError', () => {
  const record = { ...RECORD, rules: { base: 'classic', decks: 2 }, ownFunds: [50] };
  const splinter = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 6 }),
    fc.constantFrom(
      '%',
      '&',
      '=',
      '+',
      '{',
      '"',
      '%00',
      '1e999',
      '-1',
      'null',
      '[]',
      '__proto__',
      '+hit',
      '9',
    ),
  );
  const damaged = (text) =>
    fc
      .array(fc.tuple(fc.nat(text.length), fc.nat(5), splinter), { minLength: 1, maxLength: 3 })
      .map((cuts) =>
        cuts.reduce((text, [at, size, put]) => text.slice(0, at) + put + text.slice(at + size), text),
      );
  let opened = 0;
  const survives = (read) => (text) => {
    let round;
    try {
      round = read(text);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return void expect(error.message.length).toBeLessThan(400);
    }
    if (round && ++opened) expect(readLink(queryOf(written(round)))).toEqual(round);
  };
  fc.assert(fc.property(damaged(queryOf(record)), survives(readLink)), { seed: 17, numRuns: 3000 });
  fc.assert(fc.property(damaged(JSON.stringify(record)), survives(readText)), { seed: 17, numRuns: 2000 });
  expect(opened).toBeGreaterThan(20);
});
