import { readFile } from 'node:fs/promises';
import { button, expect, inStore, pickRules, test } from './app.ts';

const DRILL = '#/train?drill=cells&cells=hard 13 v 9,hard 14 v 8,hard 12 v 7';
const answers = async (page) => (await inStore(page, 'answers', 'getAll')).flat();
const message = (page) => page.getByRole('dialog').getByRole('status');

/** Answers wrongly, since a mistake moves on without a pause. */
async function miss(page) {
  await button(page, 'Stand').click();
  await button(page, 'Next').click();
}

async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFile(await download.path(), 'utf8');
}

const offer = (page, text) =>
  page
    .locator('input[type=file]')
    .setInputFiles({ name: 'backup.json', mimeType: 'application/json', buffer: Buffer.from(text) });

test('a backup brings everything back after a reset, and both ask first', async ({ page }) => {
  await page.goto(DRILL);
  await pickRules(page, 'Vegas');
  await miss(page);
  await miss(page);
  await button(page, 'Settings').click();
  const backup = await downloaded(page, 'Export backup');
  const learned = (await inStore(page, 'documents', 'get', 'progress')).value;

  await button(page, 'Reset').click();
  await button(page, 'Cancel').click();
  expect(await answers(page)).toHaveLength(2);
  await button(page, 'Reset').click();
  await button(page, 'Erase everything').click();
  await expect(message(page)).toHaveText('Everything was erased.');
  expect(await answers(page)).toEqual([]);

  await offer(page, `\uFEFF${JSON.stringify(JSON.parse(backup), null, 2).replaceAll('\n', '\r\n')}`);
  await expect(page.getByText('The backup holds 2 answers')).toBeVisible();
  expect(await answers(page)).toEqual([]);
  await button(page, 'Replace').click();
  await expect(message(page)).toContainText('Imported 2 answers');
  expect((await inStore(page, 'documents', 'get', 'progress')).value).toEqual(learned);

  await offer(page, backup.slice(0, -9));
  await expect(message(page)).toContainText('Nothing was changed. The file is cut short');
  await offer(page, backup.replace('"version":1', '"version":2'));
  await expect(message(page)).toContainText('newer version');
  expect(JSON.parse(await downloaded(page, 'Export backup'))).toEqual(JSON.parse(backup));
  await page.reload();
  await expect(button(page, 'Rules: Vegas')).toBeVisible();
});

test('two tabs lose no answers', async ({ page, context }) => {
  // Without word from the other tab, every write meets a value that has changed behind its back.
  await context.addInitScript(() => (BroadcastChannel.prototype.postMessage = () => {}));
  const other = await context.newPage();
  await Promise.all([page.goto(DRILL), other.goto(DRILL)]);
  for (let count = 0; count < 4; count++) await Promise.all([miss(page), miss(other)]);
  await expect.poll(() => answers(page)).toHaveLength(8);
  await page.goto('#/progress');
  await page.reload();
  await expect(page.getByText('8 answers')).toBeVisible();
});

test('unreadable data is kept aside, and progress is rebuilt from the answers', async ({ page }) => {
  await page.goto(DRILL);
  await miss(page);
  await expect.poll(() => answers(page)).toHaveLength(1);
  await inStore(page, 'documents', 'put', { revision: 1, value: { memories: 'garbled' } }, 'progress');
  await inStore(page, 'documents', 'put', 'not settings', 'settings');
  await inStore(page, 'answers', 'add', [{ half: 'an answer' }]);
  await page.goto('#/progress');
  await page.reload();
  await expect(page.getByText('1 answer,')).toBeVisible();
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('kept aside');
  await button(page, 'Details').click();
  const kept = await downloaded(page, 'Download it');
  for (const text of ['garbled', 'not settings', 'an answer']) expect(kept).toContain(text);
  await button(page, 'Delete it').click();
  await button(page, 'Delete').click();
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('with storage blocked the trainer works, says so, and can still export', async ({ page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
  });
  await page.goto(DRILL);
  await miss(page);
  await expect(page.getByRole('alert')).toContainText('Not saving. This browser is blocking storage.');
  await button(page, 'Back up').click();
  expect(JSON.parse(await downloaded(page, 'Export backup')).answers).toHaveLength(1);
});

test('answers given while storage is full are saved once it has room, and a failed import changes nothing', async ({
  page,
}) => {
  await page.addInitScript(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...args) {
      if (window.full) throw new DOMException('Full', 'QuotaExceededError');
      return put.apply(this, args);
    };
  });
  await page.goto(DRILL);
  await miss(page);
  await expect.poll(() => answers(page)).toHaveLength(1);
  await page.evaluate(() => (window.full = true));
  await miss(page);
  await expect(page.getByRole('alert')).toContainText('storage is full');
  await button(page, 'Back up').click();
  await button(page, 'Reset').click();
  await button(page, 'Erase everything').click();
  await expect(message(page)).toHaveText('Nothing was changed. This browser’s storage is full.');
  expect(await answers(page)).toHaveLength(1);

  await button(page, 'Close').click();
  await page.evaluate(() => (window.full = false));
  await miss(page);
  await expect(page.getByRole('alert')).toHaveCount(0);
  expect(await answers(page)).toHaveLength(3);
});

test('data from a newer release is left alone', async ({ page }) => {
  await page.goto(DRILL);
  await miss(page);
  await expect.poll(() => answers(page)).toHaveLength(1);
  await page.evaluate(
    () =>
      new Promise(
        (done) => (indexedDB.open('soft17', 2).onsuccess = ({ target }) => done(target.result.close())),
      ),
  );
  await miss(page);
  await expect(page.getByRole('alert')).toContainText('newer version');
  expect(await answers(page)).toHaveLength(1);
});
