// Tests that need a host of their own, to count what it sends, change its files or switch it off.
import { test as base, button, expect } from './app.ts';
import { startHost } from './host.ts';

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  host: async ({}, use, { parallelIndex, project }) => {
    const host = await startHost(Number(new URL(project.use.baseURL).port) + 1 + parallelIndex);
    await use(host);
    host.stop();
  },
});

const anyAnswer = (page) => button(page, 'Stand').or(button(page, 'Decline'));

export const expectQuestion = (page) => expect(anyAnswer(page)).toBeEnabled();

/** Answers the open question, rightly or not, and waits for the verdict. */
export async function answer(page) {
  await anyAnswer(page).click();
  await expect(page.getByRole('status')).not.toContainText('What is your move?');
}
