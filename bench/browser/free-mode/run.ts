// Prints the table in docs/free-mode.md: a table that has played 10,000 rounds, timed in turns with a new one.
import { chromium, type Page } from '@playwright/test';
import { startHost } from '../../../apps/web/e2e/host.ts';
import { playAtRandom } from '../../../apps/web/e2e/play-at-random.ts';
import { launchOptions } from '../../../scripts/find-browser.js';

const ROUNDS = 10_000;
const TURNS = 9;
const PRESSES = 100;

const host = await startHost(Number(process.env.E2E_PORT ?? 4327));
const browser = await chromium.launch(launchOptions());
let seed = 0;

const ready = (page: Page) => page.locator('[aria-label=Controls][aria-busy=false]').waitFor();

async function sit(): Promise<Page> {
  const page = await browser.newPage({ reducedMotion: 'reduce', serviceWorkers: 'block' });
  await page.goto(`${host.url}#/play`);
  await ready(page);
  return page;
}

async function play(page: Page, presses: number, unseen = false): Promise<void> {
  await page.evaluate(playAtRandom, { seed: ++seed, presses, unseen });
  await ready(page);
}

const roundsPlayed = (page: Page): Promise<number> =>
  page.evaluate(
    () =>
      new Promise((resolve) => {
        const opening = indexedDB.open('soft17');
        opening.onsuccess = () => {
          const reading = opening.result.transaction('documents').objectStore('documents').get('game');
          reading.onsuccess = () => resolve(reading.result?.value.rounds ?? 0);
          opening.result.close();
        };
      }),
  );

/** Milliseconds, as the median of turns taken alternately, so that both tables meet the same load. */
async function compare(name: string, pages: Page[], work: (page: Page) => Promise<void>, times = 1) {
  const taken = pages.map((): number[] => []);
  for (let turn = 0; turn < TURNS; turn++) {
    for (const [at, page] of pages.entries()) {
      const start = performance.now();
      await work(page);
      taken[at].push((performance.now() - start) / times);
    }
  }
  const [fresh, worn] = taken.map((all) => all.sort((a, b) => a - b)[TURNS >> 1]);
  console.log(`| ${name} | ${fresh.toFixed(1)} ms | ${worn.toFixed(1)} ms | ${(worn / fresh).toFixed(2)} |`);
}

const worn = await sit();
for (let played = 0; played < ROUNDS; played = await roundsPlayed(worn)) {
  console.error(`${played} rounds`);
  await play(worn, 1000, true);
}
const pages = [await sit(), worn];
await compare('A deal or a move, graded and saved', pages, (page) => play(page, PRESSES), PRESSES);
await compare('Reloading the table', pages, (page) => page.reload().then(() => ready(page)));
await compare('Opening the review and going back', pages, async (page) => {
  await page.getByRole('link', { name: 'Review' }).click();
  await page.getByRole('button', { name: 'Show earlier rounds' }).waitFor();
  await page.goBack();
  await ready(page);
});
await browser.close();
host.stop();
