import { button, expect, expectAccessible, inStore, PHONE, pickRules, test } from './app.ts';
import { tapTwice } from './touch.ts';
import { answerRight, fixSeeds, named, openTrainer, pass, question } from './trainer.ts';

const status = (page) => page.getByRole('status');
const answers = async (page) => (await inStore(page, 'answers', 'getAll')).flat();
const cells = (...ids) => `?drill=cells&cells=${ids.join()}`;

test.use({ reducedMotion: 'reduce' });
test.beforeEach(({ page }) => fixSeeds(page));

test('a first visit places the learner, and a miss comes back that day and eight days later', async ({
  page,
}) => {
  await page.setViewportSize(PHONE);
  await openTrainer(page);
  await expect(button(page, 'Rules: Classic')).toBeVisible();
  const before = await button(page, 'Hit').boundingBox();

  const missed = await question(page);
  await button(page, named(missed.worst)).click();
  await expect(status(page)).toContainText(`costs ${(missed.worstCost * 100).toFixed(1)}¢ per $1 bet`);
  await expect(status(page)).toContainText(named(missed.right));
  const bars = page.getByRole('table', { name: 'Average result per $1 bet' });
  await expect(bars.getByRole('row')).toHaveCount(Object.keys(missed.values).length);
  await expect(bars).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole('table', { name: /against each dealer card/ })).toBeVisible();
  expect(await button(page, 'Hit').boundingBox()).toEqual(before);
  await page.clock.runFor(10_000);
  await button(page, 'Next').click();

  const asked = [];
  for (let count = 0; count < 20; count++) asked.push((await answerRight(page)).id);
  expect(asked.slice(3, 6)).toContain(missed.id);
  await expect(status(page)).toContainText('20 of 21 right');
  await expect(page.getByRole('button', { name: /^Drill this/ })).toHaveCount(1);
  await page.clock.resume();
  await expectAccessible(page);

  await page.clock.setSystemTime(new Date('2027-03-09T12:00:00'));
  await page.reload();
  await expect(page.getByRole('heading', { name: /Smart practice/ })).toBeVisible();
  expect((await question(page)).id).toBe(missed.id);
  await page.getByRole('link', { name: 'Progress' }).click();
  await expect(page.getByText('A first guess. It rests on 21 answers')).toBeVisible();
  await expect(page.getByRole('button', { name: /; shaky$/ })).toHaveCount(1);
  await expect(page.getByRole('button', { name: /; known$/ })).toHaveCount(19);
  await expectAccessible(page);
  await page.getByRole('button', { name: /^Drill this/ }).click();
  expect((await question(page)).id.split(' v ')[0]).toBe(missed.id.split(' v ')[0]);
});

test('a double tap or a held key answers once, and a hint does not count as known', async ({ page }) => {
  await openTrainer(page, cells('hard 13 v 9', 'hard 14 v 8'));
  await button(page, 'Hit').dblclick({ force: true });
  await expect(status(page)).toContainText('Right.');
  await page.clock.runFor(300);
  await page.keyboard.press('h');
  await pass(page);

  await page.keyboard.down('h');
  await expect(page.getByText('2 right')).toBeVisible();
  await pass(page);
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down('h');
  await page.keyboard.up('h');

  await page.keyboard.press('p');
  await expect(status(page)).toContainText('You cannot split now.');
  await page.keyboard.press('t');
  await expect(status(page)).toContainText('Hint: hit');
  await page.keyboard.press('h');
  await expect(status(page)).toContainText('Right, with a hint.');
  await pass(page);

  await page.keyboard.press('s');
  await expect(button(page, 'Next')).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(button(page, 'Hint')).toBeEnabled();
  await expect
    .poll(async () => (await answers(page)).map(({ chosen, hinted, cost }) => [chosen, hinted, cost > 0]))
    .toEqual([
      ['hit', false, false],
      ['hit', false, false],
      ['hit', true, false],
      ['stand', false, true],
    ]);
});

test.describe('by touch', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: PHONE });

  test('a double tap answers once, and on Next it asks for no hint', async ({ page }) => {
    await openTrainer(page, cells('hard 13 v 9', 'hard 14 v 8'));
    await tapTwice(page, 'Hit', () => expect(status(page)).toContainText('Right.'));
    await pass(page);
    await question(page);
    await button(page, 'Stand').tap();
    await tapTwice(page, 'Next', () => question(page));
    await answerRight(page);
    await expect
      .poll(async () => (await answers(page)).map(({ chosen, hinted }) => [chosen, hinted]))
      .toEqual([
        ['hit', false],
        ['stand', false],
        ['hit', false],
      ]);
  });
});

test('the grade, the help and the map follow the rules', async ({ page }) => {
  await openTrainer(page, cells('hard 11 v A'));
  expect((await answerRight(page)).right).toBe('hit');
  await pickRules(page, 'Classic Nevada');
  await button(page, 'Hit').click();
  await expect(status(page)).toContainText('Double hard 11 against an ace.');

  await page.getByRole('link', { name: 'Progress' }).click();
  await expect(
    page.getByRole('button', { name: 'Hard 11 against an ace: double, else hit; missed' }),
  ).toBeVisible();
  await pickRules(page, 'Atlantic City');
  await expect(page.getByRole('button', { name: 'Hard 11 against an ace: hit; known' })).toBeVisible();

  await pickRules(page, 'MUD');
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog')).toContainText('The dealer wins ties.');
  await expect(page.getByRole('dialog')).not.toContainText('Surrender');
});

test('keys can be turned off, and do not reach the table through a dialog', async ({ page }) => {
  await openTrainer(page, cells('hard 13 v 9'));
  await button(page, 'Settings').click();
  await page.getByRole('dialog').waitFor();
  await page.keyboard.press('h');
  await page.getByLabel('Single-key shortcuts').uncheck();
  await button(page, 'Close').click();
  await page.keyboard.press('h');
  await button(page, 'Stand').click();
  await expect.poll(async () => (await answers(page)).map(({ chosen }) => chosen)).toEqual(['stand']);
});

test('the drill menu leads to picked cells, what changes, split hands and second choices', async ({
  page,
}) => {
  await openTrainer(page);
  const choose = async (name) => {
    await page.getByRole('button', { name: /choose a drill|Other drills/ }).click();
    await page.getByRole('dialog').getByText(name, { exact: true }).click();
  };
  const started = (name) => expect(page.getByRole('heading', { name })).toBeVisible();

  await choose('Chosen cells');
  await page.getByRole('button', { name: /^Soft 18 against a 9/ }).click();
  await button(page, 'Drill 1 cell').click();
  await started('Chosen cells');
  expect((await answerRight(page)).id).toBe('soft 18 v 9: hit');

  await choose('What changes');
  await button(page, 'Classic Nevada').click();
  await started('What changes');
  expect(['hard 11 v A: hit', 'soft 18 v 2: stand', 'soft 19 v 6: stand']).toContain(
    (await answerRight(page)).id,
  );

  await page.goto('#/train?drill=changes&cells=hard 12 v 2');
  await expect(page.getByText('1 of 3', { exact: true })).toBeVisible();
  await started('What changes');
  expect((await answerRight(page)).id).toBe('hard 12 v 2: hit');

  await choose('After a split');
  await started('After a split');
  expect((await answerRight(page)).spot.hands).toBe(2);

  await choose('Second choices');
  await started('Second choices');
  expect((await answerRight(page)).values).not.toHaveProperty('double');

  await choose('My mistakes');
  await expect(status(page)).toContainText('You have no mistakes to work on');
});

test('whole hands are played to their end, with every decision graded', async ({ page }) => {
  await openTrainer(page, '?drill=hands');
  let decisions = 0;
  const ended = page.getByText(/You (win|lose|break even).* You are graded/);
  do {
    await answerRight(page);
    decisions++;
  } while (!(await ended.isVisible()));
  await expect(page.getByRole('img', { name: 'Face-down card' })).toHaveCount(0);
  await expect(page.getByText(`${decisions} right · 1 of 15`)).toBeVisible();
  await page.clock.runFor(2000);
  await expect(page.getByText('2 of 15')).toBeVisible();
});

test('an exam says nothing until its report', async ({ page }) => {
  await openTrainer(page, '?drill=exam');
  await expect(button(page, 'Hint')).toBeDisabled();
  const said = new Set();
  for (let count = 0; count < 100; count++) {
    await page.keyboard.press('s');
    let text;
    do {
      await pass(page);
      text = await page.evaluate(() => document.querySelector('main').textContent);
    } while (text.includes(` ${count + 1} of 100`) && !text.includes('Exam: done'));
    said.add(/Right|costs/.test(text) && count < 99);
  }
  expect([...said]).toEqual([false]);
  await expect.poll(() => answers(page)).toHaveLength(100);
  const right = (await answers(page)).filter(({ cost }) => cost === 0).length;
  await expect(status(page)).toContainText(`${right} of 100 right`);
  await expect(page.getByRole('group').filter({ hasText: 'standing costs' })).toHaveCount(100 - right);
});

test('a sprint starts with its first answer and ends after a minute', async ({ page }) => {
  await openTrainer(page, '?drill=sprint');
  await page.clock.runFor(3000);
  await expect(page.getByRole('timer')).toHaveText('60 s left');
  await answerRight(page);
  await page.clock.fastForward(30_000);
  await answerRight(page);
  await expect(page.getByRole('timer')).toHaveText('30 s left');
  await page.clock.fastForward(31_000);
  await expect(status(page)).toContainText('2 of 2 right in 60 seconds');
});

for (const colorScheme of ['light', 'dark']) {
  test(`the trainer and its dialogs are accessible, ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.goto(`#/train${cells('pair 8 v 6')}`);
    await button(page, 'Hit').click();
    await expect(page.getByText('Average result')).toBeVisible();
    await expectAccessible(page);
    for (const name of [/^Rules:/, 'How to play', 'Settings', /choose a drill/]) {
      await page.getByRole('button', { name }).click();
      await page.getByRole('dialog').waitFor();
      await expectAccessible(page);
      await page.keyboard.press('Escape');
      await expect(page.getByRole('button', { name })).toBeFocused();
    }
  });
}
