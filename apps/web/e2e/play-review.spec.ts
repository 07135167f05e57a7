// The session summary, the history, and free mode's part of a backup.
import { readFile } from 'node:fs/promises';
import { button, expect, expectAccessible, inStore, test } from './app.ts';
import { bankroll, cardsOf, press, sit, status, storedGame, storedLog } from './play.ts';

test.use({ reducedMotion: 'reduce', colorScheme: 'dark' });

const review = (page) => page.getByRole('link', { name: 'Review' }).click();

test('the summary adds up, and a round replays with its grades', async ({ page }) => {
  await sit(page, 'T T T T  Ts 6s 6d Td 5c 9c');
  await press(page, 'Deal', 'Stand', 'Deal', 'Hit');
  await review(page);
  const figures = page.getByRole('definition').filter({ hasText: /^[−+]?\$[\d.]+$/ });
  await expect(figures).toHaveCount(4);
  const [edge, mistakes, luck, result] = (await figures.allTextContents()).map((text) =>
    Math.round(100 * Number(text.replace('−', '-').replace('$', ''))),
  );
  const [{ cost }] = (await storedLog(page, 'rounds'))[1].round.marks;
  // Classic returns −0.40% to the formula.
  expect([edge, mistakes, edge + mistakes + luck, result]).toEqual([
    -8,
    -Math.round(1000 * cost),
    1000,
    1000,
  ]);
  await expect(page.getByRole('img', { name: /Bankroll: \$1,010/ })).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('button', { name: /Round 2 .*Bad decision, good result/ }).click();
  expect(await cardsOf(page, 'Dealer’s hand')).toEqual(['Six of spades', 'Face-down card']);
  await press(page, 'Next');
  await expect(status(page)).toContainText(/You: hit\..*The right move was to stand/s);
  await expectAccessible(page);
  await expect(page.getByRole('link', { name: 'Open in the inspector' })).toHaveAttribute(
    'href',
    /^#\/inspect\?.*cards=Ts\+6s\+6d\+Td\+5c\+9c&moves=hit$/,
  );
  await press(page, 'Close', 'Start a new session');
  await expect(page.getByText('Play a few rounds')).toBeVisible();
});

test('a long history is read only when asked for, and rebuilds a damaged game', async ({ page }) => {
  await sit(page, '');
  const record = { rules: 'classic', bankroll: 1000, bets: [10], cards: 'A 9 K 9', moves: '' };
  const entries = Array.from({ length: 30 }, (_, at) => ({
    at,
    net: 1500,
    round: { number: at + 1, record, marks: [] },
  }));
  entries[29].round.record = { ...record, moves: 'hit' };
  await inStore(page, 'rounds', 'add', entries);
  await page.addInitScript(() => {
    for (const method of ['getAll', 'openCursor']) {
      const read = IDBObjectStore.prototype[method];
      IDBObjectStore.prototype[method] = function (...args) {
        window.readRounds ||= this.name === 'rounds';
        return read.apply(this, args);
      };
    }
  });
  await page.reload();
  await press(page, 'Deal');
  expect(await page.evaluate(() => window.readRounds)).toBeFalsy();
  await review(page);
  const lines = page.getByRole('region', { name: 'History' }).getByRole('listitem');
  await expect(page.getByText('A round that cannot be replayed')).toBeVisible();
  await expect(lines).toHaveCount(20);
  expect(await page.evaluate(() => window.readRounds)).toBe(true);
  await press(page, 'Show earlier rounds');
  await expect(lines.last()).toContainText('Round 1 ');

  const { bankroll: cents } = await storedGame(page);
  await inStore(page, 'documents', 'put', { revision: 2, value: 'damaged' }, 'game');
  await page.reload();
  await expect.poll(async () => (await storedGame(page)).bankroll).toBe(cents + 30 * 1500);
});

test('a backup carries a round in mid-split, and a damaged one changes nothing', async ({ page }) => {
  await sit(page, 'A 9 K 9  8 6 8 K 3 9 T 7');
  await press(page, 'Deal', 'Deal', 'Split', 'Settings');
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Export backup')]);
  const backup = JSON.parse(await readFile(await download.path(), 'utf8'));
  const offer = (data) =>
    page.locator('input[type=file]').setInputFiles({
      name: 'backup.json',
      mimeType: 'application/json',
      buffer: Buffer.from(JSON.stringify(data)),
    });

  await press(page, 'Reset', 'Erase everything');
  await expect(bankroll(page)).toHaveText('$1,000');
  await offer({ ...backup, game: { ...backup.game, bankroll: 1 } });
  await expect(page.getByText(/Nothing was changed.*game: the open round/)).toBeVisible();
  await offer(backup);
  await press(page, 'Replace');
  await expect(bankroll(page)).toHaveText('$995');
  await press(page, 'Close', 'Hit', 'Stand', 'Stand');
  await expect(button(page, 'Deal')).toBeVisible();
  expect((await storedLog(page, 'rounds')).map(({ net }) => net)).toEqual([1500, 2000]);
});
