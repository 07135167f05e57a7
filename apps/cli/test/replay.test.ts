import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { soft17, start } from './soft17.ts';

const blackjack = JSON.stringify({ rules: 'classic', bankroll: 100, bets: [5], cards: 'A 9 K 8', moves: '' });
const paid = '{"net":[7.5],"cardsUsed":4}';

test('a byte-order mark, CRLF and blank lines change nothing', async () => {
  const result = await soft17(['replay', '-', '--json'], `\uFEFF${blackjack}\r\n\r\n  \r\n${blackjack}`);
  expect(result).toEqual({ stdout: `${paid}\n${paid}\n`, stderr: '', status: 0 });
});

test('each bad record gets its own line, the rest are played, and the command fails', async () => {
  const lines = [blackjack, '', blackjack.replace('K', 'X'), '{', 'x'.repeat(1_000_001), blackjack];
  const { stdout, stderr, status } = await soft17(['replay', '-', '--json'], lines.join('\n'));
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toEqual([
    JSON.parse(paid),
    { error: expect.stringContaining('cards: "X" is not a card') },
    { error: expect.stringContaining('not valid JSON') },
    { error: 'the line is longer than 1,000,000 characters' },
    JSON.parse(paid),
  ]);
  expect(stderr).toContain('3 of 5 records were not played; the first is line 3: cards');
  expect(status).toBe(1);
});

test('a record is answered before the input ends, and a closed pipe ends the command quietly', async () => {
  const child = start(['replay', '-']);
  child.stdin.write(`${blackjack}\n`);
  const [answer] = await once(child.stdout, 'data');
  expect(String(answer)).toBe('Line 1: +$7.50 (4 cards)\n');

  await once(child.stdout.destroy(), 'close');
  child.stdin.write(`${blackjack}\n`);
  expect(await Promise.all([text(child.stderr), once(child, 'exit')])).toEqual(['', [0, null]]);
});
