import { readFile } from 'node:fs/promises';
import { button, expect, expectAccessible, PHONE, test } from './app.ts';

const choice = (page, rule, answer) =>
  page.getByRole('group', { name: rule, exact: true }).getByRole('radio', { name: answer, exact: true });
const cell = (page, name) => page.locator(`button[aria-label^="${name}:"]`);
const show = (page, view) => page.getByRole('link', { name: view, exact: true }).click();
const figure = (page, name) => page.locator('dt', { hasText: name }).locator('+ dd b');
const numberIn = async (locator) => parseFloat((await locator.innerText()).replace('−', '-'));

async function openTable(page, query) {
  await page.goto(`#/strategy?${query}`);
  await button(page, 'Use these rules').click();
}

test('a rule is priced, and toggling it redraws the chart, marks the changes and can be undone', async ({
  page,
}) => {
  await page.goto('#/strategy');
  const hits = choice(page, 'On soft 17 the dealer', 'Hits');
  // Hitting soft 17 is commonly quoted as costing 0.22%.
  await expect(hits).toHaveAccessibleDescription('house edge +0.22%');
  await hits.check();
  await expect(page.getByRole('status')).toHaveText(
    'House edge 0.62%. 3 cells changed · 0.22% worse than Classic',
  );
  await expect(cell(page, 'Hard 11 against an ace')).toHaveAccessibleName(
    /double, else hit; changed from hit/,
  );
  await button(page, 'Undo').click();
  await expect(cell(page, 'Hard 11 against an ace')).toHaveText('H');

  await cell(page, 'Hard 16 against a 10').click();
  await expect(page.getByRole('dialog')).toContainText(
    /Hitting busts you.*once in \d+ rounds.*7, 5, 4: stand/s,
  );
  await expectAccessible(page);
  await show(page, 'Drill this cell');
  await button(page, 'Double').waitFor();
  await expect(page).toHaveURL(/train\?drill=cells&cells=hard\+16\+v\+T$/);
});

test('a slow answer for old rules never replaces a newer one, and skipped rules are not solved', async ({
  page,
}) => {
  // Holds back every question about one deck until the test lets it go.
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Object.assign(window, { held: [], asked: [] });
    Worker.prototype.postMessage = function (...message) {
      const rules = message[0].argumentList?.[0]?.value;
      if (rules?.ties === 'dealer') window.asked.push(rules.decks);
      if (rules?.ties === 'dealer' && rules.decks === 1) window.held.push(() => post.apply(this, message));
      else post.apply(this, message);
    };
  });
  await page.goto('#/strategy');
  await cell(page, 'Hard 16 against a 10').waitFor();
  await openTable(page, 'rules=mud&decks=1');
  await page.waitForFunction(() => window.held.length);
  for (const decks of ['2', '3', '4']) await choice(page, 'Decks', decks).check();
  await page.getByLabel('Start from').selectOption('Classic');
  await expect(page.getByRole('status')).toHaveText('House edge 0.40%.');

  await page.getByRole('status').evaluate((status) => {
    window.said = [];
    new MutationObserver(() => window.said.push(status.textContent.trim())).observe(status, {
      subtree: true,
      characterData: true,
    });
    window.held.pop()();
  });
  await page.getByLabel('Start from').selectOption('Vegas');
  await expect(page.getByRole('status')).toHaveText('House edge 0.62%.');
  expect(await page.evaluate(() => window.said)).toEqual(['House edge 0.62%.']);
  expect(await page.evaluate(() => window.asked.filter((decks) => decks < 5))).toEqual([1]);
});

test('a saved table keeps its name as text in the page, the link and the CSV', async ({ page }) => {
  const name = '=1+1 <img src=x onerror=alert(1)>';
  await page.goto('#/strategy');
  await choice(page, 'Decks', '2').check();
  await button(page, 'Save').click();
  await page.getByLabel('Name').fill('vegas');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('built-in table');
  await page.getByLabel('Name').fill(name);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name })).toBeVisible();

  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Save CSV').click()]);
  expect(await readFile(await file.path(), 'utf8')).toContain(`Table,"'${name}"`);

  await button(page, 'Share').click();
  const link = await page.getByLabel('Link').inputValue();
  await page.reload();
  await button(page, 'Save').click();
  await button(page, `Delete ${name}`).click();
  await button(page, 'Delete').click();
  await expect(page.getByRole('heading', { name: 'Saved tables' })).toBeHidden();
  await button(page, 'Close').click();

  await page.goto(link);
  await button(page, 'Use these rules').click();
  await expect(button(page, `Rules: ${name}`)).toBeVisible();
  await expect(page.locator('img')).toHaveCount(0);
});

test('a link changes nothing unasked, and overwrites nothing when accepted', async ({ page }) => {
  await openTable(page, 'rules=classic&decks=2&name=Home');
  await choice(page, 'Decks', '3').check();

  await page.goto('#/strategy?rules=vegas&decks=9');
  await expect(page.getByRole('dialog')).toContainText(
    'decks: must be one of 1, 2, 3, 4, 5, 6, 7, 8, not "9"',
  );
  await button(page, 'Close').click();
  await page.goto('#/strategy?rules=european');
  await button(page, 'Keep mine').click();
  await expect(choice(page, 'Decks', '3')).toBeChecked();

  await openTable(page, 'rules=european&name=Home');
  await expect(button(page, 'Rules: Home (2)')).toBeVisible();
  for (const [name, decks] of [
    ['Home', '2'],
    ['Custom Classic', '3'],
  ]) {
    await page.getByLabel('Start from').selectOption(name);
    await expect(choice(page, 'Decks', decks)).toBeChecked();
  }
});

test('on a phone the edge stays in sight while editing, and the calculator works by its keys', async ({
  page,
}) => {
  await page.setViewportSize(PHONE);
  await page.goto('#/strategy?view=rules');
  await choice(page, 'A tie is', 'The dealer’s win').check();
  await expect(page.getByText(/^House edge 9\.\d\d%$/)).toBeInViewport();
  await choice(page, 'A tie is', 'A push').check();

  await show(page, 'Hand');
  for (const key of ['10', '6', 'K']) await button(page, key).click();
  await expect(page.getByRole('status')).toHaveText('Hard 16: hit, as the chart says.');
  await page.getByLabel('Cards already seen').fill('5 5 4 4 3 2');
  await expect(page.getByRole('status')).toContainText(
    'the chart says hit, but with these cards stand is better',
  );
  await expectAccessible(page);
  await page.getByLabel('Your cards').fill('10 6 9');
  await expect(page.getByRole('alert')).toContainText('Your hand is bust with 25');
});

test('simulations report, can be cancelled, and are dropped when the rules change', async ({ page }) => {
  await page.goto('#/strategy?view=simulate');
  await page.getByRole('combobox', { name: 'Rounds' }).selectOption('1 billion');
  await button(page, 'Simulate').click();
  await figure(page, 'Won').waitFor();
  await button(page, 'Cancel').click();
  await expect(page.getByRole('status')).toContainText('Simulation cancelled');
  await expect(figure(page, 'Exact house edge')).toHaveText(/^0\.40\d%$/);
  // At least one batch has been played, so each bound is over six standard errors away.
  expect(Math.abs((await numberIn(figure(page, 'Simulated house edge'))) - 0.4)).toBeLessThan(1.5);
  expect(Math.abs((await numberIn(figure(page, 'Won'))) - 43.4)).toBeLessThan(0.8);

  await page.getByLabel('Bankroll ($)').fill('5');
  await expect(page.getByRole('alert')).toContainText('Bankroll must be a whole number from 15');
  await page.getByLabel('Bankroll ($)').fill('15');
  await page.getByRole('textbox', { name: 'Rounds' }).fill('1');
  await button(page, 'Simulate evenings').click();
  await expect(page.getByRole('status')).toContainText('Simulation finished');
  // With one bet and one round, going broke is losing the round.
  expect(Math.abs((await numberIn(figure(page, 'Go broke'))) - 48)).toBeLessThan(1.5);
  await expect(page.getByRole('img', { name: /Where the bankroll ends/ })).toBeVisible();

  await choice(page, 'Decks', '8').check();
  await expect(page.locator('dt')).toHaveCount(0);
});

test('counting adds indices to the chart, ranks them, prices a spread, and prints on one page', async ({
  page,
}) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await openTable(page, 'rules=vegas');
  await expect(page.getByRole('link', { name: 'Counting' })).toBeHidden();
  await button(page, 'Settings').click();
  await page.getByLabel(/Card counting/).check();
  await button(page, 'Close').click();

  await page.getByLabel('Count indices').selectOption('All indices');
  await expect(cell(page, 'Hard 15 against a 10')).toHaveAccessibleName(/hit; stand at \+4 or above/, {
    timeout: 60_000,
  });

  await page.setViewportSize({ width: 360, height: 740 });
  const marks = page.locator('td > button > small');
  await expect(marks.first()).toBeVisible();
  // A pixel allows for rounding; a lost digit takes five.
  const cutShort = (all) => all.filter((mark) => mark.scrollWidth > mark.clientWidth + 1).length;
  await expect.poll(() => marks.evaluateAll(cutShort)).toBe(0);

  await show(page, 'Counting');
  await expect(page.getByRole('row').nth(1)).toContainText('insure at +3 or above');
  await page.getByRole('combobox', { name: 'Rounds' }).selectOption('1 million');
  await button(page, 'Simulate counting').click();
  await expect(page.getByRole('status')).toContainText('Simulation finished', { timeout: 60_000 });
  await page.getByLabel('Bet spread').fill('0,0,0,0,2');
  await expect(page.getByRole('row', { name: /^\+3 / })).toContainText('$0');
  await expect(page.getByRole('row', { name: /^\+4 / })).toContainText('$30');
  await expectAccessible(page);

  await page.emulateMedia({ media: 'print' });
  await expect(cell(page, 'Hard 15 against a 10')).toBeVisible();
  await expect(page.getByText('Is it worth it?')).toBeHidden();
  // A4 is the narrower, and Letter the shorter.
  for (const format of ['A4', 'Letter']) {
    expect((await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
  }
});
