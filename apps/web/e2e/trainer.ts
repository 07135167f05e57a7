// Reads the trainer's table as a screen reader would, and answers it.
import { advise, decisionValues, grade } from '@soft17/coach';
import { PRESETS } from '@soft17/rules';
import { deriveFormula } from '@soft17/strategy';
import { button, expect } from './app.ts';

const RANKS = {
  Ace: 'A',
  Two: '2',
  Three: '3',
  Four: '4',
  Five: '5',
  Six: '6',
  Seven: '7',
  Eight: '8',
  Nine: '9',
  Ten: 'T',
  Jack: 'J',
  Queen: 'Q',
  King: 'K',
};
const formulas = {};

export const named = (move) => move[0].toUpperCase() + move.slice(1);

/** Makes the page deal the same hands on every run. */
export const fixSeeds = (page) =>
  page.addInitScript(() => (crypto.getRandomValues = (numbers) => numbers.fill(17)));

/** Stops the page's clock, so that pauses take no time and only `pass` ends them. */
export async function openTrainer(page, query = '', time = '2027-03-01T12:00:00') {
  await page.clock.install({ time: new Date(time) });
  await page.goto(`#/train${query}`);
  await expect(button(page, 'Stand').or(button(page, 'Decline'))).toBeEnabled();
  await page.clock.pauseAt(new Date(time).getTime() + 120_000);
  // The time that loading took is not thinking time.
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
}

export const pass = (page) => page.clock.runFor(500);

/** The hand on the table, with a right move and the worst one. */
export async function question(page, preset = 'classic') {
  await expect(button(page, 'Stand').or(button(page, 'Decline'))).toBeEnabled();
  const { groups, text } = await page.getByRole('main').evaluate((main) => ({
    text: main.textContent,
    groups: [...main.querySelectorAll('[role=group]')]
      .map((group) => [...group.querySelectorAll('[role=img]')].map((card) => card.ariaLabel))
      .filter((cards) => cards.length),
  }));
  const ranks = (names) => names.map((name) => RANKS[name.split(' ')[0]]);
  const [dealer, ...hands] = groups;
  const rules = PRESETS[preset];
  const cards = hands.findLast(({ length }) => length > 1);
  const spot = {
    cards: ranks(cards),
    up: ranks(dealer)[0],
    hands: hands.length,
    funded: !text.includes('no money left'),
  };
  const decision = { spot, insurance: text.includes('offers insurance') };
  const { id, move } = advise(rules, (formulas[preset] ??= deriveFormula(rules)), decision);
  const values = decisionValues(rules, decision);
  const [worst] = Object.keys(values).sort((a, b) => values[a] - values[b]);
  return { id, cards, spot, values, right: move, worst, worstCost: grade(values, move, worst).cost };
}

/** Answers rightly, and waits out the pause. */
export async function answerRight(page, preset) {
  const asked = await question(page, preset);
  await button(page, named(asked.right)).click();
  await expect(page.getByRole('status')).toContainText('Right.');
  await expect(page.getByText('Last hand')).toHaveCount(0);
  await pass(page);
  return asked;
}
