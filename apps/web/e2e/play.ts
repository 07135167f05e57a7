// Sitting down at a free-mode table whose next cards are known, and reading what it has stored.
import { stackedGame } from '../../../packages/coach/src/game/fixtures/stacked.ts';
import { button, expect, inStore } from './app.ts';

export const YOU = { bet: 1000 };
export const COMPUTER = { bet: 1000, ownFunds: 100_000 };

export async function sit(page, cards, { rules = 'classic', settings = {}, preferences = {}, ...game } = {}) {
  await page.goto('#/play');
  await expect(button(page, 'Deal')).toBeVisible();
  const documents = { game: stackedGame(rules, cards, game), settings: { rules, ...settings }, preferences };
  for (const [key, value] of Object.entries(documents)) {
    await inStore(page, 'documents', 'put', { revision: 1, value }, key);
  }
  await page.reload();
  await expect(button(page, 'Deal')).toBeVisible();
}

/** Stops the page's clock, so that an animation stays where it is, however slow the machine. */
export async function stopClock(page) {
  await page.clock.install({ time: new Date('2027-03-01T12:00:00') });
  await page.clock.pauseAt(new Date('2027-03-01T13:00:00'));
}

/** Presses buttons in turn, each once the one before has been saved. */
export async function press(page, ...names) {
  for (const name of names) {
    await button(page, name).click();
    await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
  }
}

export const storedGame = async (page) => (await inStore(page, 'documents', 'get', 'game')).value;
export const storedLog = async (page, log) => (await inStore(page, log, 'getAll')).flat();

export const status = (page) => page.getByRole('status');
export const bankroll = (page) => page.getByText('Bankroll', { exact: true }).locator('+ b');

/** The names of a hand's cards. */
export const cardsOf = (page, hand) =>
  page
    .getByRole('group', { name: hand })
    .getByRole('img')
    .evaluateAll((cards) => cards.map((card) => card.ariaLabel));
