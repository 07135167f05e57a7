import { answerCount, decisionOf, gameAfter, learn, NO_PROGRESS, roundOf } from '@soft17/coach';
import { replay } from '@soft17/round';
import { InputError, parseRules, toUnits } from '@soft17/rules';
import { expect, test } from 'vitest';
import { readBackup, writeBackup } from './backup-format.ts';
import first from './fixtures/backup-1.json';

const read = (text) => readBackup(new Blob([text]));
const changed = (changes) => JSON.stringify({ ...first, ...changes });

test('a backup of version 1 opens whole, and is written again with nothing lost', async () => {
  const backup = await read(changed({}));
  expect(JSON.parse(writeBackup(backup))).toMatchObject({ ...first, version: expect.any(Number) });
  expect(backup.settings.rules).toEqual(parseRules({ base: 'vegas-s17', decks: 1 }));
  // The seventh answer is a true count, which the tallies leave out.
  expect(answerCount(learn(NO_PROGRESS, backup.answers))).toBe(6);
});

test('its history replays to its bankroll, and its open round resumes', async () => {
  const { game, rounds } = await read(changed({}));
  const played = rounds.filter(({ round }) => round);
  expect(played.map(({ round }) => replay(round.record).net[0])).toEqual([-25, -25, 25]);
  expect(played.map(({ net }) => toUnits(net))).toEqual([-25, -25, 25]);
  expect(gameAfter(rounds).bankroll).toBe(game.bankroll);
  expect(decisionOf(roundOf(game.table.record).snapshot).spot).toMatchObject({
    cards: ['Ks', 'Qs'],
    up: '7h',
  });
});

test.each([
  { why: 'is empty', text: '', message: 'cut short' },
  { why: 'is other JSON', text: '{"rules":"vegas"}', message: 'not a Soft17 backup' },
  { why: 'is newer', text: changed({ version: 1000 }), message: 'newer version' },
  {
    why: 'has a bad answer',
    text: changed({ answers: [{ ...first.answers[0], cost: -1 }] }),
    message: 'damaged: answers.0.cost',
  },
  {
    why: 'has a bankroll that its open round did not begin with',
    text: changed({ game: { ...first.game, bankroll: 500_00 } }),
    message: 'another bankroll',
  },
])('a file that $why is refused with the cause', async ({ text, message }) => {
  await expect(read(text)).rejects.toThrow(InputError);
  await expect(read(text)).rejects.toThrow(message);
});
