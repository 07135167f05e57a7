import { PRESET_NAMES } from '@soft17/rules';
import { button, expect, inStore, pickRules } from './app.ts';
import { answer, expectQuestion, test } from './hosted.ts';

test('the first question needs one script of at most 100 kB gzipped, workers included', async ({
  page,
  host,
}) => {
  // Every other script is held back, so the question and its verdict cannot depend on one.
  let asked = 0;
  await page.route('**/assets/*.js', (route) => asked++ || route.continue());
  await page.goto(host.url, { waitUntil: 'commit' });
  await answer(page);
  const scripts = host.served.filter(({ path }) => /assets.*\.js$/.test(path));
  expect(scripts.reduce((sum, { bytes }) => sum + bytes, 0)).toBeLessThanOrEqual(100_000);
  expect(scripts).toHaveLength(1);
  expect(host.served.filter(({ path }) => path.includes('default-course'))).toHaveLength(1);
});

test('the policy stops inline scripts, eval and other origins', async ({ page, host }) => {
  await page.goto(host.url);
  const blocked = [];
  await page.exposeFunction('blocked', (address) => blocked.push(address));
  await page.evaluate((elsewhere) => {
    addEventListener('securitypolicyviolation', (event) => window.blocked(event.blockedURI));
    document.head.append(Object.assign(document.createElement('script'), { text: 'document.title = ""' }));
    setTimeout('document.title = ""');
    fetch(elsewhere).catch(() => {});
  }, test.info().project.use.baseURL);
  await expect.poll(() => blocked.toSorted()).toEqual(['eval', test.info().project.use.baseURL, 'inline']);
});

test('the solver stands in if the built course does not arrive', async ({ page }) => {
  await page.route('**/default-course-*', (route) => route.abort());
  await Promise.all([page.waitForEvent('requestfailed'), page.goto('./')]);
  await answer(page);
});

/** For failures that the app reports in a notice, and that would otherwise fail the test. */
const allowUnhandled = (page) =>
  page.addInitScript(() => addEventListener('unhandledrejection', (event) => event.preventDefault()));

test.describe('a failure gives a message and a way back', () => {
  test('the first script does not arrive', async ({ page }) => {
    await page.route('**/assets/*', (route) => route.abort());
    await page.goto('./');
    await expect(page.getByText('Soft17 has not started')).toBeHidden();
    await page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
    await expect(page.getByText('Soft17 has not started')).toBeVisible();
    await page.unrouteAll();
    await page.getByRole('link', { name: 'Try again' }).click();
    await expectQuestion(page);
    await expect(page.getByText('Soft17 has not started')).toHaveCount(0);
  });

  test('start-up throws', async ({ page }) => {
    await page.addInitScript(() => {
      if (sessionStorage.failed) return;
      sessionStorage.failed = true;
      window.Worker = function () {
        throw new Error('No workers here.');
      };
    });
    await page.goto('./');
    await expect(page.getByRole('alert')).toContainText('No workers here.');
    await button(page, 'Reload').click();
    await expectQuestion(page);
  });

  test('the worker crashes', async ({ page }) => {
    await page.addInitScript(() => {
      if (sessionStorage.failed) return;
      sessionStorage.failed = true;
      const crash = URL.createObjectURL(new Blob(['onmessage = () => { throw new Error("crash"); }']));
      window.Worker = new Proxy(Worker, { construct: (Real) => new Real(crash) });
    });
    await allowUnhandled(page);
    await page.goto('./');
    await expect(page.getByRole('alert')).toContainText('stopped unexpectedly');
    await button(page, 'Reload').click();
    await answer(page);
  });

  test('a page does not arrive, or throws', async ({ page }) => {
    await page.route('**/assets/Progress-*.js', (route) => route.abort());
    await page.route('**/assets/Strategy-*.js', (route) =>
      route.fulfill({
        contentType: 'text/javascript',
        body: 'export default () => { throw Error("Broken."); }',
      }),
    );
    await page.goto('./#/progress');
    await expect(page.getByRole('alert')).toContainText('could not be downloaded');
    await page.getByRole('link', { name: 'Strategy', exact: true }).click();
    await expect(page.getByRole('alert')).toContainText('Broken.');
    await button(page, 'Go to the trainer').click();
    await expectQuestion(page);
  });

  test('a dialog does not arrive', async ({ page }) => {
    await allowUnhandled(page);
    await page.route('**/assets/HelpDialog-*', (route) => route.abort());
    await page.goto('./');
    await button(page, 'How to play').click();
    await expect(page.getByRole('alert')).toContainText('could not be downloaded');
    await page.unrouteAll();
    await button(page, 'Reload').click();
    await button(page, 'How to play').click();
    await expect(page.getByRole('dialog')).toBeVisible();
  });

  test('the database does not answer, and nothing is lost when at last it does', async ({
    page,
    context,
  }) => {
    await page.goto('./');
    await pickRules(page, PRESET_NAMES.mud);
    await answer(page);
    await expect.poll(() => inStore(page, 'answers', 'count')).toBe(1);
    // As a frozen tab would, this one keeps a transaction open.
    await page.evaluate(
      () =>
        new Promise((resolve) => {
          indexedDB.open('soft17').onsuccess = ({ target: { result } }) => {
            const store = result.transaction(result.objectStoreNames, 'readwrite').objectStore('documents');
            const hold = () => resolve((store.count().onsuccess = hold).name);
            hold();
          };
        }),
    );

    const second = await context.newPage();
    await second.clock.install();
    await second.goto('./');
    await second.clock.fastForward(5000);
    await expect(second.getByRole('alert')).toContainText('storage is not answering');
    await answer(second);
    await page.close();
    await expect(second.getByRole('alert')).toHaveCount(0);
    await expect(button(second, `Rules: ${PRESET_NAMES.mud}`)).toBeVisible();
    await expect.poll(() => inStore(second, 'answers', 'count')).toBe(2);
  });
});
