// What every browser test needs: a page that fails the test on an uncaught error, and the app's common controls.
import { AxeBuilder } from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';

export const test = base.extend({
  context: async ({ context }, use) => {
    const errors = [];
    context.on('weberror', (failure) => errors.push(failure.error()));
    await use(context);
    expect(errors).toEqual([]);
  },
});

export { expect };

export const PHONE = { width: 390, height: 844 };

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });

/** Picks a table by its name in the rules dialog. */
export async function pickRules(page, name) {
  await page.getByRole('button', { name: /^Rules:/ }).click();
  await page.getByRole('dialog').getByText(name, { exact: true }).click();
  await expect(button(page, `Rules: ${name}`)).toBeVisible();
}

export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
}

/** Calls a method, such as `getAll` or `put`, on one store of the app's database. */
export const inStore = (page, name, method, ...args) =>
  page.evaluate(
    ([name, method, args]) =>
      new Promise((resolve, reject) => {
        const opening = indexedDB.open('soft17');
        opening.onerror = () => reject(opening.error);
        opening.onsuccess = () => {
          const transaction = opening.result.transaction(name, 'readwrite');
          const request = transaction.objectStore(name)[method](...args);
          transaction.onerror = () => reject(transaction.error);
          transaction.oncomplete = () => resolve(request.result);
          opening.result.close();
        };
      }),
    [name, method, args],
  );
