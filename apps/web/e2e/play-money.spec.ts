// Money is never lost or made by accident.
import { replay } from '@soft17/round';
import { button, expect, pickRules, test } from './app.ts';
import { playAtRandom } from './play-at-random.ts';
import { bankroll, cardsOf, press, sit, status, stopClock, storedGame, storedLog } from './play.ts';
import { tapTwice } from './touch.ts';

const nets = async (page) => (await storedLog(page, 'rounds')).map(({ net }) => net);

test.describe('while cards are moving', () => {
  const preferences = { speed: 'slow' };

  test('a reload brings back the same cards, and the round settles once', async ({ page }) => {
    await sit(page, '8s 6s 8d Kh 3s 9s Ts 7d', { preferences });
    await stopClock(page);
    for (const move of ['Deal', 'Split']) {
      await press(page, move);
      await page.reload();
    }
    await expect(bankroll(page)).toHaveText('$980');
    expect(await cardsOf(page, 'Your hand')).toEqual([
      'Eight of spades',
      'Three of spades',
      'Eight of diamonds',
    ]);
    await press(page, 'Hit', 'Stand', 'Stand');
    await expect(button(page, 'Skip')).toBeVisible();
    await page.reload();
    await expect(bankroll(page)).toHaveText('$1,020');
    expect(await storedLog(page, 'rounds')).toMatchObject([
      { net: 2000, round: { record: { cards: '8s 6s 8d Kh 3s 9s Ts 7d' } } },
    ]);
  });

  test('double clicks and held keys stake once and move once', async ({ page }) => {
    await sit(page, 'A 9 K 9  2 9 3 9 2 2  T 9 9 9', { preferences });
    await stopClock(page);
    const played = async () => (await storedGame(page)).table.record;
    const hold = async (key) => {
      for (let repeat = 0; repeat < 4; repeat++) {
        await page.keyboard.down(key);
        await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
      }
      await page.keyboard.up(key);
    };
    // This round is settled before its first card has landed.
    await button(page, 'Deal').dblclick({ delay: 30 });
    await expect(button(page, 'Skip')).toBeVisible();
    await page.getByLabel('Bet', { exact: true }).press('Enter');
    await page.clock.runFor(450);
    expect(await played()).toMatchObject({ bankroll: 1000 });
    // Past the time for a slip, the next bet does not wait for the cards.
    await expect(page.getByRole('img', { name: /^King/ })).toHaveCount(0);
    await hold('Enter');
    expect(await played()).toMatchObject({ bankroll: 1015, moves: '' });
    await hold('Escape');
    await expect(button(page, 'Skip')).toHaveCount(0);
    await button(page, 'Hit').dblclick({ delay: 30 });
    await expect.poll(played).toMatchObject({ bankroll: 1015, moves: 'hit' });
    await hold('h');
    expect(await played()).toMatchObject({ moves: 'hit hit' });
    // Deal is taken while the dealer's hand is still being shown.
    await page.clock.runFor(450);
    await press(page, 'Stand');
    await expect(button(page, 'Skip')).toBeVisible();
    await button(page, 'Deal').dblclick({ delay: 30 });
    await expect.poll(played).toMatchObject({ bankroll: 1005, bets: [10], moves: '' });
    expect(await nets(page)).toEqual([1500, -1000]);
  });

  test('the cards land in the order dealt, and the hole card is nowhere until it is turned', async ({
    page,
  }) => {
    await sit(page, '9s 7s Ts Kh', { preferences: { speed: 'fast' } });
    await page.evaluate(() => {
      window.seen = [];
      const note = () => window.seen.push(document.body.innerHTML);
      new MutationObserver(note).observe(document.body, {
        subtree: true,
        childList: true,
        attributes: true,
        characterData: true,
      });
    });
    const firstShowing = (text) =>
      page.evaluate((text) => window.seen.findIndex((html) => new RegExp(text).test(html)), text);
    await press(page, 'Deal');
    await expect(page.getByRole('img', { name: 'Face-down card' })).toBeVisible();
    await press(page, 'Hint');
    await expect(status(page)).toContainText('Hint');
    const order = [];
    for (const card of ['Nine of spades', 'Seven of spades', 'Ten of spades', 'Face-down'])
      order.push(await firstShowing(card));
    expect(order).toEqual([...new Set(order)].sort((a, b) => a - b));
    expect(await firstShowing('King of hearts|\\bKh\\b|>K<')).toBe(-1);
    await press(page, 'Stand');
    await expect(page.getByRole('img', { name: 'King of hearts' })).toBeVisible();
  });
});

test.describe('by touch', () => {
  test.use({ hasTouch: true, reducedMotion: 'reduce' });

  test('a double tap stakes once and moves once', async ({ page }) => {
    await sit(page, 'A 9 K 9  2 9 3 9 2 2');
    await stopClock(page);
    await tapTwice(page, 'Deal', () => expect(bankroll(page)).toHaveText('$1,015'));
    await page.clock.runFor(500);
    await button(page, 'Deal').tap();
    await page.clock.runFor(500);
    await tapTwice(page, 'Hit', () => expect(page.getByText('Hard 7', { exact: true })).toBeVisible());
    await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
    expect((await storedGame(page)).table.record).toMatchObject({ bankroll: 1015, moves: 'hit' });
  });
});

test.describe('at once', () => {
  test.use({ reducedMotion: 'reduce' });

  test('two tabs share one round, and a tab that missed the news cannot write', async ({ page, context }) => {
    await sit(page, 'Ts Tc 6s Td Th');
    const deaf = await context.newPage();
    await deaf.addInitScript(() => (BroadcastChannel.prototype.addEventListener = () => {}));
    await deaf.goto('#/play');
    await deaf.getByLabel('Bet', { exact: true }).fill('1000');
    await press(page, 'Deal');
    await press(deaf, 'Deal');
    await expect(status(deaf)).toContainText('Another tab got there first');
    expect(await cardsOf(deaf, 'Your hand')).toEqual(['Ten of spades', 'Six of spades']);
    await press(deaf, 'Hit');
    for (const tab of [page, deaf]) await expect(status(tab)).toContainText('You lose $10.');
    expect([await nets(page), (await storedGame(page)).bankroll]).toEqual([[-1000], 99_000]);
  });

  test('other rules and other pages do not end a round, which keeps its own rules', async ({ page }) => {
    await sit(page, 'T T 9 9', { rules: 'mud' });
    await press(page, 'Deal');
    await pickRules(page, 'Vegas S17');
    await page.goto('#/train');
    await page.goto('#/play');
    await expect(page.getByText('This round ends under MUD rules.')).toBeVisible();
    await expect(button(page, 'Surrender')).toHaveCount(0);
    await press(page, 'Stand');
    await expect(status(page)).toContainText('The dealer wins ties here.');
    await expect(bankroll(page)).toHaveText('$990');
    await press(page, 'Deal');
    expect((await storedGame(page)).table.record.rules).toBe('vegas-s17');
  });

  test('a bad bet is refused with the reason, and a bet as people type it is understood', async ({
    page,
  }) => {
    await sit(page, 'A 9 K 9  A 9 K 9  A 9 K 9');
    const deal = async (typed) => {
      await page.getByLabel('Bet', { exact: true }).fill(typed);
      await press(page, 'Deal');
    };
    const refused = {
      0: 'minimum',
      '-5': 'negative',
      2.5: 'whole dollars',
      '': 'Place a bet',
      1001: 'more than the $1,000',
    };
    for (const [typed, reason] of Object.entries(refused)) {
      await deal(typed);
      await expect(status(page)).toContainText(reason);
    }
    for (const typed of [' 25 ', '$25', '1,000']) await deal(typed);
    expect(await nets(page)).toEqual([3750, 3750, 150_000]);
  });

  test('after 1,000 random rounds and reloads, the bankroll is its start plus the history', async ({
    page,
  }) => {
    test.setTimeout(600_000);
    await sit(page, '', { rules: 'vegas-s17', preferences: { coach: 'off' } });
    for (let seed = 1; (await storedGame(page)).rounds < 1000; seed++) {
      await page.evaluate(playAtRandom, { seed, presses: 50 + ((seed * 137) % 300), unseen: true });
      await page.reload();
      await expect(bankroll(page)).toBeVisible();
    }
    const [game, history] = [await storedGame(page), await storedLog(page, 'rounds')];
    let cents = 100_000;
    let number = 0;
    for (const { net, round } of history) {
      if (round) {
        const {
          net: [units],
        } = replay(round.record);
        expect([round.number, Math.round(round.record.bankroll * 100), net]).toEqual([
          ++number,
          cents,
          Math.round(units * 100),
        ]);
      }
      cents += net;
    }
    expect([game.bankroll, game.rounds]).toEqual([cents, number]);
  });
});
