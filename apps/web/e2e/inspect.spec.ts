import { activeStates, microstepsOf, parseRecord, playScript, roundGraph, startRound } from '@soft17/round';
import { readFile } from 'node:fs/promises';
import { inspectLink } from '../src/inspect/link.ts';
import { button, expect, expectAccessible, PHONE, pickRules, test } from './app.ts';
import { press, sit, status, stopClock, storedGame } from './play.ts';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

const { states, transitions } = roundGraph();

const record = (rules, cards, moves, bets = [10]) => ({ rules, bankroll: 100, bets, cards, moves });
const SOFT_17 = record('classic-nevada', 'Ts 6h 8d Ac 3s', 'stand');

const tab = (page, name) => page.getByRole('tab', { name }).click();
const part = (page, id) => page.locator(`[data-part="round.${id}"]`);
const expectIn = (page, id) => expect(part(page, id)).toHaveAttribute('aria-current', 'true');
const idsOf = (parts) => parts.evaluateAll((all) => all.map(({ dataset }) => dataset.part));

async function open(page, record) {
  await page.goto(inspectLink(record));
  await expectIn(page, 'settlement');
}

async function downloaded(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFile(await file.path(), 'utf8');
}

test('draws every state and transition, all in view, with no text over other text', async ({ page }) => {
  await open(page, SOFT_17);
  expect(await idsOf(page.locator('[data-state]'))).toEqual(states.slice(1).map(({ id }) => id));
  expect(await idsOf(page.locator('[data-transition]'))).toEqual(transitions.map(({ id }) => id));

  const labels = await page
    .locator('[data-transition]')
    .evaluateAll((all) =>
      all.map((label) => [...label.querySelectorAll('text')].map((line) => line.textContent).join(' ')),
    );
  transitions.forEach(({ event, guard }, at) => {
    if (event !== 'always') expect(labels[at]).toContain(event);
    expect(labels[at]).toMatch(guard ? `[${guard}]` : /^\w+$/);
  });

  const view = await page.getByRole('group', { name: 'Diagram' }).boundingBox();
  const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const outside = ({ left, top, right, bottom }) =>
    left < view.x || top < view.y || right > view.x + view.width || bottom > view.y + view.height;
  // The machine's own font, and then one that is wide everywhere.
  for (const font of ['', 'monospace']) {
    const texts = await page.locator('[data-part] text').evaluateAll((all, font) => {
      for (const text of all) text.style.fontFamily = font;
      return all.map((text) => ({
        id: text.parentNode.dataset.part,
        ...text.getBoundingClientRect().toJSON(),
      }));
    }, font);
    expect(texts.filter((a) => texts.some((b) => a.id !== b.id && overlap(a, b)))).toEqual([]);
    expect(texts.filter(outside)).toEqual([]);
  }
});

test('lights the machine’s own states at every step of a record, in both directions', async ({ page }) => {
  for (const played of [
    record('vegas', '8 A 8 6 8 3 9 T 2 7 4', 'insure split split double stand hit stand'),
    record('vegas', 'T K 9 A', ''),
    record('european', 'A K Q 7', ''),
    record('vegas-s17', 'A T 5 9 K 6 6 8 9', 'surrender double', [10, 10, 10]),
  ]) {
    const script = parseRecord(played);
    const steps = [{ snapshot: startRound(script.rules, script.bankroll) }];
    for (const event of playScript(script).events) steps.push(...microstepsOf(steps.at(-1).snapshot, event));
    const expected = steps.map(({ snapshot, transition }) => [
      ...activeStates(snapshot).slice(1),
      ...(transition ? [transition] : []),
    ]);

    await open(page, played);
    await expect(page.getByRole('slider')).toHaveValue(String(steps.length - 1));
    const walk = (name) =>
      button(page, name).evaluate(async (button, count) => {
        const seen = [];
        while (seen.length < count) {
          const lit = document.querySelectorAll('[data-state][aria-current], [data-taken=now]');
          seen.push([...lit].map(({ dataset }) => dataset.part));
          button.click();
          await Promise.resolve();
        }
        return seen;
      }, steps.length);
    expect(await walk('Step back')).toEqual(expected.toReversed());
    expect(await walk('Step forward')).toEqual(expected);
  }
});

test('a first visit plays an example, and Deal starts a round of one’s own', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await stopClock(page);
  await page.goto('#/inspect');
  await expect(button(page, 'Pause')).toBeVisible();
  await expectIn(page, 'bet');
  await page.clock.runFor(1000);
  await expectIn(page, 'deal');
  await button(page, 'Deal').click();
  await expect(page.getByText('Sandbox · Classic')).toBeVisible();
  await page.clock.runFor(10_000);
  // A blackjack needs no move.
  if (await button(page, 'Stand').isEnabled()) await button(page, 'Stand').click();
  await page.clock.runFor(10_000);
  await expect(status(page)).toContainText(/The player (wins|loses|breaks even)/);
});

test('says why the dealer drew, and why an event is refused', async ({ page }) => {
  await open(page, SOFT_17);
  const drew = page.getByRole('option', { name: /The dealer draws on soft 17.*“Dealer hits soft 17”/ });
  await drew.click();
  await expect(drew).toContainText('dealerMustDraw: true');
  await page.keyboard.press('ArrowDown');
  await expect(page.getByRole('option', { selected: true }).first()).toContainText('6h Ac → 6h Ac 3s');

  await page.getByRole('option', { name: 'a choice to make' }).click();
  await tab(page, 'Why not?');
  const row = (event) =>
    page.getByRole('list', { name: 'Events' }).getByRole('listitem').filter({ hasText: event });
  const title = await button(page, 'Split').getAttribute('title');
  await expect(row(/^SPLIT/)).toContainText(`Refused by canSplit. ${title}`);
  await expect(row(/^HIT/)).toContainText('Accepted → hitting');
  await expect(row(/^CARD/)).toContainText('No transition');
});

test('the sandbox branches on a chosen move, card or rule', async ({ page }) => {
  await open(page, SOFT_17);
  await pickRules(page, 'Vegas S17');
  await expect(status(page)).toHaveText(/stands on soft 17.*wins \$10/);
  await page.getByRole('option', { name: 'a choice to make' }).click();
  await tab(page, 'Sandbox');
  await page.getByLabel('Let me choose every card').check();
  await button(page, 'Double').click();
  await expectIn(page, 'playerTurns.doubling');
  await button(page, 'Three').click();
  await expect(status(page)).toContainText('wins $20');
  await page.getByText('Change one rule').click();
  await page.getByLabel('Double on').selectOption({ label: 'Double on 10 or 11 only' });
  await expectIn(page, 'playerTurns.deciding');
  await tab(page, 'Share');
  await expect(page.getByLabel('Link to this round')).toHaveValue(/cards=Ts\+6h\+8d\+Ac&moves=$/);
  await expect(button(page, 'Export record')).toBeDisabled();
  await tab(page, 'Sandbox');
  await page.getByRole('button', { name: /^The refunded double/ }).click();
  await expect(status(page)).toHaveText('The dealer has blackjack. The player loses $10.');
});

test('dims what the rules rule out, and shows a shortest round to any state, by mouse or keys', async ({
  page,
}) => {
  await open(page, SOFT_17);
  const dimmed = page.locator('[data-state][opacity]');
  await expect(dimmed).toHaveCount(3);
  expect(await idsOf(dimmed)).toEqual([
    'round.deal.insurance',
    'round.deal.peeking',
    'round.splitHands.doubling',
  ]);
  await part(page, 'deal.insurance').click();
  const { description } = states.find(({ name }) => name === 'insurance');
  await expect(page.getByRole('region', { name: 'Selection' })).toContainText(description);
  await button(page, 'Show a shortest round under Vegas S17').click();
  await expectIn(page, 'deal.insurance');
  await expect(dimmed).toHaveCount(0);

  await tab(page, 'States');
  await expect(page.getByRole('tree').locator('[aria-current] code')).toHaveText(['deal', 'insurance']);
  await page.getByRole('treeitem').first().focus();
  for (const key of [
    'End',
    'ArrowUp',
    'ArrowUp',
    'ArrowRight',
    'ArrowRight',
    'Enter',
    'Tab',
    'Tab',
    'Enter',
  ]) {
    await page.keyboard.press(key);
  }
  await expectIn(page, 'splitHands.secondCard');
  await expect(page.getByRole('tree').locator(':focus')).toHaveCount(1);
  await button(page, 'Start again').click();
  await button(page, 'Visit a new one').click();
  await expect(page.getByText('You have visited')).toContainText(/3 of \d+ states and 1 of \d+ transitions/);
});

test('shares a round, and a bad record or link changes nothing', async ({ page }) => {
  await open(page, SOFT_17);
  await tab(page, 'Share');
  const link = page.getByLabel('Link to this round');
  await expect(link).toHaveValue(page.url());
  expect(JSON.parse(await downloaded(page, 'Export record'))).toEqual(SOFT_17);
  const svg = await downloaded(page, 'Download SVG');
  const drawn = await page.evaluate(
    (svg) => new DOMParser().parseFromString(svg, 'image/svg+xml').querySelectorAll('g[data-part]').length,
    svg,
  );
  expect(drawn).toBe(states.length - 1 + transitions.length);

  const [before, upload] = [page.url(), page.locator('[type=file]')];
  const file = (record) => ({
    name: 'round.json',
    mimeType: 'application/json',
    buffer: Buffer.from(JSON.stringify(record)),
  });
  await upload.setInputFiles(file({ ...SOFT_17, moves: 'split' }));
  await expect(status(page)).toContainText('move 1 (split) is refused');
  await page.goto(inspectLink({ ...SOFT_17, cards: 'T <img/onerror=alert(1)>' }));
  await expect(status(page)).toContainText('"<img/onerror=alert(1)>" is not a card');
  await expect(link).toHaveValue(before);

  await upload.setInputFiles(file({ ...SOFT_17, rules: 'classic' }));
  await expect(status(page)).toContainText('wins $10');
  await page.getByLabel('Record or link to open').fill(before);
  await button(page, 'Import text').click();
  await expect(status(page)).toContainText('loses $10');
});

test('follows free mode without showing its hole card or changing the game', async ({ page }) => {
  const HOLE = /\bQd\b|queen of diamonds/i;
  await sit(page, '5s 9h 4c Qd 2h', { settings: { docked: true } });
  await press(page, 'Deal', 'Hit');
  await expectIn(page, 'playerTurns.deciding');
  await expect(page.getByRole('complementary')).toContainText('hard 11');
  await button(page, 'Step back').click();
  await expectIn(page, 'playerTurns.checking');
  expect(await page.content()).not.toMatch(HOLE);
  const game = await storedGame(page);

  await page.getByRole('link', { name: 'Inspect' }).click();
  await expect(page.getByText('Your round in free mode')).toBeVisible();
  await page.getByLabel('Whole context').check();
  await page.getByRole('option', { name: 'CARD face down' }).click();
  await expect(page.getByRole('group', { name: 'Context' })).toContainText('"holeCard": "face down"');
  expect(await page.content()).not.toMatch(HOLE);
  await tab(page, 'Share');
  await expect(button(page, 'Export record')).toBeDisabled();
  await expect(page.getByLabel('Link to this round')).toHaveCount(0);

  // A branch turns over a random card, which would be the same one each time if it were the real one.
  await tab(page, 'Sandbox');
  await page.getByRole('slider').press('End');
  const turned = new Set();
  for (let tries = 0; turned.size < 2 && tries < 6; tries++) {
    await button(page, 'Stand').click();
    await expectIn(page, 'settlement');
    turned.add(
      await page
        .getByRole('group', { name: 'Dealer’s hand' })
        .getByRole('img')
        .nth(1)
        .getAttribute('aria-label'),
    );
    await button(page, 'Back to my round in free mode').click();
  }
  expect(turned.size).toBe(2);
  expect(await storedGame(page)).toEqual(game);
});

test('docks beside the trainer', async ({ page }) => {
  await page.goto('#/train');
  await button(page, 'Show the statechart beside the table').click();
  await expect(page.locator('[data-state$=".deciding"][aria-current]')).toBeInViewport();
  await expect(status(page)).toHaveCount(1);
  await expectAccessible(page);
});

test.describe('on a phone', () => {
  test.use({ viewport: PHONE, hasTouch: true, colorScheme: 'dark' });

  test('pans, pinches, fits and follows', async ({ page, context }) => {
    await open(page, SOFT_17);
    const lit = part(page, 'settlement');
    await expect(lit).toBeInViewport({ ratio: 0.99 });
    const start = await lit.boundingBox();
    const view = await page.getByRole('group', { name: 'Diagram' }).boundingBox();
    // A clipped box's ratio is rounded, so its edges show that all of it is in view.
    for (const [at, size] of [
      ['x', 'width'],
      ['y', 'height'],
    ]) {
      expect(start[at]).toBeGreaterThanOrEqual(view[at]);
      expect(start[at] + start[size]).toBeLessThanOrEqual(Math.min(view[at] + view[size], PHONE[size]));
    }
    const device = await context.newCDPSession(page);
    // Frames 10 ms apart make each gesture a flick, after which the next tap must still count.
    const gesture = async (...frames) => {
      const began = Date.now();
      for (const [at, xs] of [...frames, []].entries()) {
        const type = at === 0 ? 'touchStart' : xs.length ? 'touchMove' : 'touchEnd';
        await device.send('Input.dispatchTouchEvent', {
          type,
          touchPoints: xs.map((x, id) => ({ x, y: view.y + view.height / 2, id })),
          timestamp: (began + 10 * at) / 1000,
        });
      }
    };
    await gesture([60], [100], [160]);
    await expect.poll(async () => (await lit.boundingBox()).x).toBeCloseTo(start.x + 100, 0);
    await gesture([100, 200], [80, 220], [50, 250]);
    await expect.poll(async () => (await lit.boundingBox()).width / start.width).toBeCloseTo(2, 1);
    await expect(part(page, 'bet')).not.toBeInViewport();
    await gesture([220], [180], [140], [100], [60]);
    await button(page, 'Fit the whole diagram').tap();
    await expect(part(page, 'bet')).toBeInViewport();
    await button(page, 'Follow the active state').tap();
    await expect.poll(() => lit.boundingBox()).toEqual(start);
  });

  test('every panel is accessible and fits the width', async ({ page }) => {
    await open(page, SOFT_17);
    await part(page, 'settlement').tap();
    for (const name of ['Timeline', 'Why not?', 'Sandbox', 'States', 'Share']) {
      await tab(page, name);
      await expectAccessible(page);
      expect(await page.getByRole('main').evaluate((main) => main.scrollWidth)).toBe(PHONE.width);
    }
  });
});
