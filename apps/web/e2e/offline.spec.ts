import { button, expect, inStore } from './app.ts';
import { answer, expectQuestion, test } from './hosted.ts';
import { bankroll, cardsOf, press, sit } from './play.ts';

test.use({ serviceWorkers: 'allow', baseURL: ({ host }, use) => use(host.url) });

async function install(page, host) {
  await page.goto(host.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

const visit = (page, name) => page.getByRole('link', { name, exact: true }).click();
const expectVersion = (page, version) =>
  expect(page.locator('html')).toHaveAttribute('data-version', version);

async function openAndClose(page, name) {
  await page.getByRole('button', { name }).first().click();
  await button(page.getByRole('dialog'), 'Close').click();
}

/** Coming back to the app makes it look for a new version, unless it has only just started or is looking already. */
const comeBackForUpdate = (page) =>
  expect(async () => {
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await expect(page.getByRole('alert')).toContainText('A new version is ready.', { timeout: 500 });
  }).toPass();

const storedVersions = (page) =>
  page.evaluate(async () => {
    const files = await (await caches.open((await caches.keys())[0])).keys();
    return [...new Set(files.flatMap(({ url }) => /assets\/(v\d)/.exec(url)?.[1] ?? []))].sort();
  });

test('after one visit under a sub-path, all of it works with no network', async ({ page, context, host }) => {
  const [requests, complaints] = [[], []];
  context.on('request', (request) => requests.push(request.url()));
  // Failed requests and breaches of the content security policy both end up here.
  context.on('console', (message) => message.type() === 'error' && complaints.push(message.text()));
  await install(page, host);

  const devtools = await context.newCDPSession(page);
  const { errors, data } = await devtools.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  for (const { src, sizes } of JSON.parse(data).icons) {
    const png = await (await page.request.get(host.url + src)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
  expect(host.served.filter(({ bytes }) => !bytes)).toEqual([]);

  host.stop();
  await page.goto(`${host.url}?from=home-screen`);
  await answer(page);
  for (const name of [/^Rules:/, 'How to play']) await openAndClose(page, name);
  await button(page, 'Settings').click();
  await Promise.all([page.waitForEvent('download'), button(page, 'Export backup').click()]);
  await button(page, 'Close').click();
  for (const name of ['Play', 'Inspect', 'Strategy', 'Progress']) {
    await visit(page, name);
    await expect(page).toHaveTitle(`${name} · Soft17`);
    await expect(page.getByRole('main')).not.toBeEmpty();
    await expect(page.getByRole('alert')).toHaveCount(0);
  }
  await visit(page, 'Strategy');
  await expect(page.getByRole('status')).toContainText(/edge \d/i);
  // Whatever else a page, dialog or worker may ask for.
  const assets = host.paths().filter((path) => path.includes('/assets/'));
  await page.evaluate((paths) => Promise.all(paths.map((path) => fetch(path))), assets);

  expect(complaints).toEqual([]);
  expect(requests.filter((url) => !url.startsWith(host.url) && !url.startsWith('blob:'))).toEqual([]);
});

test('an update is offered, never forced, and leaves other tabs working', async ({ page, context, host }) => {
  await install(page, host);
  await expect(page.getByRole('alert')).toHaveCount(0);
  const other = await context.newPage();
  await other.goto(host.url);
  await expectQuestion(other);
  const hand = await other.getByRole('main').textContent();

  host.release(2);
  await comeBackForUpdate(page);
  await button(page, 'Later').click();
  await expect(page.getByRole('alert')).toHaveCount(0);
  await page.reload();
  await expectVersion(page, '1');

  await answer(page);
  await button(page, 'Update').click();
  await expectVersion(page, '2');
  await expectQuestion(page);
  expect(await inStore(page, 'answers', 'count')).toBe(1);

  // The host no longer has the first version's scripts.
  await expect(other.getByRole('main')).toHaveText(hand);
  await openAndClose(other, 'How to play');
  await expectVersion(other, '1');
  await button(other, 'Update').click();
  await expectVersion(other, '2');
  expect(await storedVersions(page)).toEqual(['v1', 'v2']);

  await other.close();
  await sit(page, '9s 7s Ts Qh');
  await press(page, 'Deal');
  host.release(3);
  await comeBackForUpdate(page);
  await button(page, 'Update').click();
  await expectVersion(page, '3');
  expect(await storedVersions(page)).toEqual(['v3']);
  await expect(bankroll(page)).toHaveText('$990');
  expect(await cardsOf(page, 'Your hand')).toEqual(['Nine of spades', 'Ten of spades']);
});
