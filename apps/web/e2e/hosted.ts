// Tests that need a host of their own, to count what it sends, change its files or switch it off.
import { test as base, button, expect } from './app.ts';
import { startHost } from './host.ts';

export const test = base.extend({
  host: async ({ baseURL }, use, { parallelIndex }) => {
    const host = await startHost(Number(new URL(baseURL).port) + 1 + parallelIndex);
    await use(host);
    host.stop();
  },
});

export const expectQuestion = (page) =>
  expect(button(page, 'Stand')).toHaveAttribute('aria-disabled', 'false');

/** Answers the open question, rightly or not, and waits for the verdict. */
export async function answer(page) {
  await expectQuestion(page);
  await button(page, 'Stand').click();
  await expect(page.getByRole('status')).not.toContainText('What is your move?');
}
