import { button, expect, expectAccessible, inStore, PHONE, pickRules, test } from './app.ts';
import { fixSeeds } from './trainer.ts';

test.use({ viewport: PHONE, reducedMotion: 'reduce' });
// A few hands are rightly played against their index, so the deal must not vary.
test.beforeEach(({ page }) => fixSeeds(page));

const openMenu = (page) => page.getByRole('button', { name: /choose a drill/ }).click();
const number = (text) => Number(/[+−]?\d+/.exec(text)[0].replace('−', '-'));
const stored = async (page) => (await inStore(page, 'answers', 'getAll')).flat();

async function setCounting(page, on) {
  await button(page, 'Settings').click();
  await page.getByLabel('Card counting').setChecked(on);
  await button(page, 'Close').click();
}

async function lookAway(page) {
  await page.getByRole('link', { name: 'Play' }).click();
  await expect(button(page, 'Deal')).toBeVisible();
  await page.getByRole('link', { name: 'Train' }).click();
}

async function tap(page, count) {
  for (const digit of String(Math.abs(count))) await button(page, digit).click();
  if (count < 0) await page.getByRole('button', { name: /change the sign/ }).click();
}

test('counting is out of sight until it is turned on, and then a tray is answered by the convention', async ({
  page,
}) => {
  await page.goto('#/train?drill=true');
  await expect(button(page, 'Hit')).toBeVisible();
  await openMenu(page);
  await expect(page.getByRole('dialog')).toContainText('Hard totals');
  await expect(page.getByText('Index plays')).toHaveCount(0);
  await button(page, 'Close').click();
  await setCounting(page, true);

  const trueCount = async () => {
    const tray = await page.getByRole('img', { name: /^Discard tray/ }).getAttribute('aria-label');
    const [, whole, half] = /about (\d*)(½?)/.exec(tray);
    const left = 6 - Number(whole) - (half ? 0.5 : 0);
    return Math.floor(number(await page.getByText(/^Running count [+−]/).textContent()) / left);
  };
  await tap(page, await trueCount());
  await button(page, 'Check').click();
  await expect(page.getByText('1 right · 2 of 12')).toBeVisible();

  await page.keyboard.type('-99\n');
  await expect(page.getByRole('status')).toContainText('You said −99');
  await expect(page.getByText('2 of 13')).toBeVisible();
  await expectAccessible(page);
  await expect.poll(async () => (await stored(page)).map(({ cost }) => cost > 0)).toEqual([false, true]);
  await lookAway(page);
  await expect(page.getByRole('status')).toContainText('You said −99');
});

test('the running count is that of the cards that went by, and no card goes by in a pause', async ({
  page,
}) => {
  await page.clock.install();
  await page.goto('#/train?drill=running');
  await setCounting(page, true);
  await page.getByText('By the table').click();
  await page.clock.pauseAt(Date.now() + 600_000);
  await button(page, 'Deal').click();
  await button(page, 'Pause').click();
  await page.clock.fastForward(60_000);
  await expect(page.getByRole('region', { name: 'Table' })).toContainText('A fresh shoe');
  await button(page, 'Resume').click();

  let count = 0;
  while (await button(page, 'Pause').isVisible()) {
    const cards = page.getByRole('img', { name: / of / });
    for (const name of await cards.evaluateAll((cards) => cards.map((card) => card.ariaLabel))) {
      count += /^(Two|Three|Four|Five|Six)/.test(name) ? 1 : /^(Seven|Eight|Nine)/.test(name) ? 0 : -1;
    }
    await page.clock.fastForward(60_000);
  }
  await tap(page, count);
  await button(page, 'Check').click();
  await expect(page.getByRole('status')).toContainText('Right.');
  await page.clock.fastForward(1000);
  await lookAway(page);
  await expect(page.getByText('1 right · 2 of 6')).toBeVisible();
  expect(number(await page.getByText('Carry on from').first().textContent())).toBe(count);
});

test('a missed index play is priced, explained, stored on its own and reviewed', async ({ page }) => {
  await page.goto('#/train?drill=indices');
  await pickRules(page, 'Vegas');
  await setCounting(page, true);

  // Hint and grader must agree, so any other move than the hinted one is a mistake.
  const status = page.getByRole('status');
  await expect(status).toContainText('at this count', { timeout: 60_000 });
  // A trial click fails if anything covers the count.
  await page.getByText(/^True count/).click({ trial: true });
  const count = number(await page.getByText(/^True count/).textContent());
  await button(page, 'Hint').click();
  await expect(status).toContainText(/Hint: .* (or above|below)/);
  const hint = await status.textContent();
  const index = number(/(?:at|below) ([+−]?\d+)( or above)?\./.exec(hint)[1]);
  expect(hint.includes('or above')).toBe(count >= index);
  const hinted = /Hint: (\w+)/.exec(hint)[1];
  const wrong = { take: 'Decline', decline: 'Insure', stand: 'Double' }[hinted] ?? 'Stand';
  const legal = await button(page, wrong).isEnabled();
  await button(page, legal ? wrong : 'Hit').click();
  await expect(status).toContainText(/costs .*¢ per \$1 bet/);
  await expect
    .poll(async () => (await stored(page)).map(({ skill }) => skill))
    .toEqual([expect.stringMatching(new RegExp(` ${count >= index ? 'from' : 'below'} ${index}$`))]);

  await page.goto('#/progress');
  await expect(page.getByText(': missed')).toHaveCount(1);
  await page.goto('#/train?drill=mistakes');
  await expect(page.getByText(/^True count/)).toBeVisible();
  await button(page, 'Hint').click();
  await expect(page.getByRole('region', { name: 'Coach' })).toContainText('the index, so');
  await expectAccessible(page);
  await setCounting(page, false);
  await expect(status).toContainText('no mistakes to work on');
});
