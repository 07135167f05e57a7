import { expect, test } from 'vitest';
import { json, soft17 } from './soft17.ts';

test('hint gives the move and each legal value, for cards as people type them', async () => {
  const rules = '{"base":"vegas","dealer":"stands-soft-17","maxHands":2}';
  // From Eric Farmer's analyser (possibly-wrong/blackjack).
  const farmer = {
    stand: -0.666458248783,
    hit: -0.022205703673,
    double: -0.62023851566,
    split: 0.127143795655,
  };
  expect(await json('hint', 'a♠,', 'Ah', '--up', 'a', '--rules', rules)).toEqual({
    move: 'split',
    ev: Object.fromEntries(Object.entries(farmer).map(([move, value]) => [move, expect.closeTo(value, 9)])),
  });
});

test('hint reads a shoe, and tells people when the exact cards call for another move', async () => {
  const { stdout } = await soft17(['hint', 'T 6', '--up', 'T', '--shoe', '0,0,0,0,0,9,0,0,0,40']);
  expect(stdout).toContain('T 6 (hard 16) against a 10: hit');
  expect(stdout).toMatch(/hit +−100\.0¢ +the chart’s move/);
  expect(stdout).toMatch(/stand +−\d+\.\d¢ +best for these exact cards/);
});

test('chart gives rows as they are published, and the classic game by default', async () => {
  const chart = await json('chart');
  expect(Object.keys(chart)).toEqual(['ev', 'formulaEv', 'hard', 'soft', 'pairs']);
  expect(chart.ev).toBeCloseTo(-0.00398, 5);
  expect(chart.soft[18].join(' ')).toBe('S Ds Ds Ds Ds S S H H H');
});

test('the chart for people names its rules, has no colour in a pipe and fits 80 columns', async () => {
  const { stdout } = await soft17(
    ['chart', '--rules', '-'],
    '\uFEFF{\r\n"base": "Vegas", "decks": 8\r\n}\r\n',
  );
  expect(stdout).toContain('Vegas rules, except: 8 decks');
  expect(stdout).toMatch(/^ {2}A,A( +P){10}$/m);
  expect(stdout).toMatch(/^([^\p{Cc}]{0,80}\n)+$/u);
});

test('indices are rows as they are published, the most valuable first', async () => {
  const [first] = await json('indices', '--rules', 'european');
  expect(first).toEqual({ hand: 'insurance', up: 'A', move: 'insure', index: 3 });
});

test.each([
  [['hint', 'T X', '--up', 'T'], '"X" is not a card'],
  [['hint', 'A A A A', '--up', 'A', '--rules', 'single-deck'], 'too many aces'],
  [['hint', 'T 6'], '--up'],
  [['chart', '--rules', 'vegs'], '"vegs" is neither a file nor a preset: classic,'],
  [['chart', '--rules', '{"base":"vegas","decks":9}'], 'decks: must be one of 1, 2,'],
  [['chart', '--rules', '.'], 'it is a folder'],
  [['replay', 'missing.jsonl'], '"missing.jsonl": no such file'],
  [['simulate', '--rounds', '1,5'], '--rounds: must be a whole number'],
  [['simulate', '--bankroll', '100'], '--bankroll: needs --spread or --indices'],
  [['--port', '70000'], '--port: must be a whole number from 0 to 65,535'],
  [['chrat'], "unknown command 'chrat'"],
])('%j fails with a message and no stack trace', async (args, message) => {
  const { stdout, stderr, status } = await soft17(args);
  expect({ stdout, status }).toEqual({ stdout: '', status: 1 });
  expect(stderr).toContain(message);
  expect(stderr).not.toMatch(/^\s+at |unexpected fault/m);
});
