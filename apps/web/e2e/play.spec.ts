// Free mode as a player meets it: the table, the seats, the coach and the count.
import { button, expect, expectAccessible, PHONE, test } from './app.ts';
import { bankroll, cardsOf, COMPUTER, press, sit, status, storedGame, storedLog, YOU } from './play.ts';

test.use({ reducedMotion: 'reduce', viewport: PHONE });

test('a new user can deal at once, and the chips make up a bet', async ({ page }) => {
  await page.goto('#/play');
  const bet = page.getByLabel('Bet', { exact: true });
  await press(page, 'Clear', 'Add $25', 'Add $5', 'Add $5');
  await expect(bet).toHaveValue('35');
  await press(page, 'Rebet');
  await expectAccessible(page);
  await press(page, 'Deal');
  expect(await cardsOf(page, 'Your hand')).toHaveLength(2);
  expect((await storedGame(page)).table.record).toMatchObject({
    rules: 'classic',
    bankroll: 1000,
    bets: [10],
  });
});

test('a round is played by keyboard, and every card, refusal and result is said', async ({ page }) => {
  await sit(page, '5s Ks 6d Ah 9c');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('log')).toContainText('You: Six of diamonds, hard 11.');
  await page.keyboard.press('p');
  await expect(status(page)).toContainText('You cannot split now. Only a pair can be split.');
  await page.keyboard.press('t');
  await expect(status(page)).toContainText('Hint: double hard 11 against a 10.');
  await expectAccessible(page);
  await page.keyboard.press('d');
  await expect(page.getByRole('log')).toContainText('Dealer: turns over Ace of hearts, blackjack.');
  await expect(status(page)).toContainText('You lose $10. Good decision, bad result.');
  await expect(status(page)).toContainText('Dealer blackjack: your extra $10 comes back.');
  await expect(page.getByRole('group', { name: 'Your hand' })).toContainText('Lose $10');
  await expect
    .poll(() => storedLog(page, 'answers'))
    .toMatchObject([{ chosen: 'double', cost: 0, hinted: true }]);
});

test('the coach warns, comments or keeps quiet, and each decision is recorded once', async ({ page }) => {
  await sit(page, 'T 6 6 T 5  T 6 6 T T  T 6 6 T T  T 6 6 T T', { preferences: { coach: 'warn' } });
  const coach = async (mode) => {
    await press(page, 'Table');
    await page.getByRole('dialog').getByLabel('Coach').selectOption(mode);
    await press(page, 'Close');
  };
  await press(page, 'Deal', 'Hit');
  await expect(status(page)).toContainText('Think again');
  expect(await cardsOf(page, 'Your hand')).toHaveLength(2);
  await press(page, 'Stand', 'Deal', 'Hit', 'Play it anyway');
  await expect(page.getByRole('group', { name: 'Your hand' })).toContainText('Bust 26');
  await coach('comment');
  await press(page, 'Deal', 'Hit', 'Why?');
  await expect(status(page)).toContainText('Stand on hard 16 against a 6.');
  await expect(page.getByText('Average result per $1 bet')).toBeVisible();
  await coach('off');
  await press(page, 'Deal', 'Hit');
  await expect(status(page)).not.toContainText('Stand');
  await expect
    .poll(async () => (await storedLog(page, 'answers')).map(({ chosen, cost }) => [chosen, cost > 0]))
    .toEqual(Array(4).fill(['hit', true]));
  // The mistake that was taken back cost no money.
  expect((await storedGame(page)).review).toMatchObject({ decisions: 4, right: 1 });
});

test('seats are added, bet on one by one and played in order', async ({ page }) => {
  await sit(page, 'T 5 T  6  T 6 9  T  9  T');
  await press(page, 'Table', 'Add a computer', 'Add a hand');
  await expectAccessible(page);
  await press(page, 'Close');
  await page.getByLabel('Seat to place chips on').selectOption('Seat 3');
  await press(page, 'Add $25', 'Deal');
  await expect(page.getByRole('group', { name: 'Seat 1’s hand, in play' })).toContainText('Hard 20');
  await press(page, 'Stand');
  await expect(page.getByRole('group', { name: 'Seat 3’s hand, in play' })).toContainText('Hard 19');
  await press(page, 'Stand');
  await expect(page.getByRole('group', { name: 'Computer 2’s hand' })).toContainText('Win $20');
  await expect(bankroll(page)).toHaveText('$1,045');
  await page.emulateMedia({ colorScheme: 'dark' });
  await expectAccessible(page);
});

test('seven seats and four hands of six cards fit a phone, with every index showing', async ({ page }) => {
  const splits = '2 2  4 2 3 2 4  5 2 3 2 4  3 2 3 2 6  4 A 2 3 4';
  const seats = [COMPUTER, COMPUTER, COMPUTER, YOU, COMPUTER, COMPUTER, COMPUTER];
  await sit(page, `K T T 2 J 7 Q  9  Q 9 K 2 8 T 9  8  ${splits}`, { rules: 'vegas', seats });
  const hand = ['Hit', 'Hit', 'Hit', 'Hit', 'Stand'];
  await press(page, 'Deal');
  const hit = await button(page, 'Hit').boundingBox();
  await press(page, 'Split', 'Split', 'Split');
  await press(page, ...hand, ...hand, ...hand, ...hand.slice(0, 4));
  await expect(page.getByRole('group', { name: 'Your hand 4, in play' })).toBeVisible();
  expect(await button(page, 'Hit').boundingBox()).toEqual(hit);

  const felt = await page.getByRole('region', { name: 'Table' }).boundingBox();
  const cards = await page
    .locator('.hand svg')
    .evaluateAll((all) => all.map((card) => card.getBoundingClientRect().toJSON()));
  expect(cards).toHaveLength(2 + 6 * 2 + 4 * 6);
  for (const [place, card] of cards.entries()) {
    expect(card.width).toBeGreaterThanOrEqual(34);
    expect(Math.min(card.left - felt.x, card.top - felt.y)).toBeGreaterThan(0);
    expect(Math.max(card.right - felt.x - felt.width, card.bottom - felt.y - felt.height)).toBeLessThan(0);
    const index = { ...card, right: card.left + 0.4 * card.width };
    const covers = (other) =>
      other.left < index.right &&
      other.right > index.left &&
      other.top < index.bottom &&
      other.bottom > index.top;
    expect(cards.slice(place + 1).filter(covers)).toEqual([]);
  }
});

test('going broke has a way back', async ({ page }) => {
  await sit(page, '5 T 6 T', { bankroll: 1000 });
  await press(page, 'Deal');
  await button(page, 'Double').click({ force: true });
  await expect(status(page)).toContainText('not enough money left');
  await press(page, 'Stand');
  await expect(status(page)).toContainText('You are out of money.');
  await press(page, 'Top up to $1,000');
  await expect(bankroll(page)).toHaveText('$1,000');
  expect((await storedLog(page, 'rounds')).map(({ net }) => net)).toEqual([-1000, 100_000]);
});

test('with counting on, the seen cards are counted and the indices grade insurance', async ({ page }) => {
  const seats = [COMPUTER, COMPUTER, YOU];
  const settings = { counting: true };
  // Six low cards and an ace are in sight: +5, with one deck left.
  await sit(page, '2 3 4 A 4 5 6 K', { rules: 'single-deck', seats, settings });
  const count = page.getByText('Count', { exact: true }).locator('+ b');
  await press(page, 'Deal', 'Hint');
  await expect(count).toHaveText('+5');
  await expect(status(page)).toContainText(/Hint: (take|insure)/);
  await press(page, 'Insure');
  await expect(count).toHaveText('+4');
  await expect(status(page)).toContainText('Right');
  await press(page, 'Table');
  await page.getByLabel('The count').selectOption('hide');
  await expect(count).toHaveCount(0);
});

test('the count is asked for now and then, and not at all with counting off', async ({ page }) => {
  const preferences = { count: 'ask' };
  await sit(page, 'A 9 K 9 '.repeat(12), { settings: { counting: true }, preferences });
  const field = page.getByRole('textbox', { name: 'Running count' });
  let rounds = 0;
  do await press(page, 'Deal');
  while (++rounds < 12 && !(await field.isVisible()));
  await page.keyboard.type(`-${2 * rounds}\n`);
  await expect(page.getByText(`Right. The running count is −${2 * rounds}`)).toBeVisible();
  await page.reload();
  await expect(field).toBeVisible();
  await press(page, 'Settings');
  await page.getByLabel('Card counting').uncheck();
  await expect(field).toHaveCount(0);
});
