// Prints the app's table in docs/performance.md. Name some of the parts, such as `load`, to run only those.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { PRESET_NAMES } from '@soft17/rules';
import { startHost } from '../../apps/web/e2e/host.ts';
import { launchOptions } from '../../scripts/find-browser.js';
import { answersOf, exportBackup, importBackup } from './history.ts';
import * as pages from './pages.ts';
import { type Phone, SLOWDOWN, withPhone } from './phone.ts';

const HISTORY = 100_000;

const host = await startHost(Number(process.env.E2E_PORT ?? 4327));
const browser = await chromium.launch(launchOptions());
const folder = mkdtempSync(join(tmpdir(), 'soft17-'));

const onPhone = <Result>(work: (phone: Phone) => Promise<Result>, slowdown?: number) =>
  withPhone(browser, host.url, work, slowdown);

const row = (...cells: string[]) => console.log(`| ${cells.join(' | ')} |`);
const ms = (time: number) => `${Math.round(time).toLocaleString('en')} ms`;
const kB = (bytes: number) => `${(bytes / 1000).toFixed(1)} kB`;
const task = (time: number) => (time ? ms(time) : 'under 50 ms');

function spread(times: number[]): string {
  const sorted = times.toSorted((a, b) => a - b);
  return `${ms(sorted[sorted.length >> 1])} (worst ${ms(sorted[sorted.length - 1])})`;
}

async function repeated(times: number, measure: () => Promise<number>): Promise<number[]> {
  const results = [];
  while (results.length < times) results.push(await measure());
  return results;
}

/** A returning learner's visit, in the order of the rows that `history` prints. */
async function visit(phone: Phone, stored: number): Promise<string[]> {
  const { page } = phone;
  await pages.load(phone);
  const file = join(folder, 'backup.json');
  writeFileSync(file, JSON.stringify({ ...(await exportBackup(page)).backup, answers: answersOf(stored) }));
  const imported = await importBackup(page, file);
  const exported = await exportBackup(page);
  const starts = await repeated(3, () => pages.load(phone));
  const { verdicts, longestTask } = await pages.answering(phone, 15);
  const progress = await pages.openingProgress(phone);
  return [spread(starts), spread(verdicts), task(longestTask), ms(progress), ms(imported), ms(exported.ms)];
}

const PARTS: Record<string, () => Promise<void>> = {
  async load() {
    const times = await repeated(5, () => onPhone(pages.coldLoad));
    row('Cold load to first question, fast 4G', '1,000 ms', spread(times), '');
    const size = (ending: string) => host.served.find(({ path }) => path.endsWith(ending))?.bytes ?? NaN;
    row('JavaScript before it, gzipped', '100 kB', kB(size('.js')), '');
    row('The default table’s course, gzipped', '', kB(size('.json')), '');
  },
  async history() {
    const none = await onPhone((phone) => visit(phone, 0));
    const many = await onPhone((phone) => visit(phone, HISTORY));
    [
      ['Later visit to first question', ''],
      ['Answer to verdict', '50 ms'],
      ['Longest task in the trainer', '50 ms'],
      ['Opening the progress page', ''],
      ['Importing a backup', ''],
      ['Exporting a backup', ''],
    ].forEach((titles, index) => row(...titles, none[index], many[index]));
  },
  async play() {
    const longest = await onPhone((phone) => pages.longestTaskInPlay(phone, 5));
    row('Longest task in free play', '50 ms', task(longest), '');
  },
  async rules() {
    for (const table of [PRESET_NAMES.classic, PRESET_NAMES.mud]) {
      const times = await onPhone((phone) => pages.togglingRules(phone, table));
      row(`Rule changed to chart redrawn, ${table}`, '', spread(times), '');
    }
  },
  memory: () =>
    onPhone(async (phone) => {
      await pages.load(phone);
      const [early, late] = [await pages.memoryAfter(phone, 1000), await pages.memoryAfter(phone, 4000)];
      const heaps = [early, late].map(({ megabytes }) => `${megabytes.toFixed(1)} MB`);
      row('Heap after 1,000 and 5,000 questions', 'flat', heaps.join(', '), '');
      row('DOM nodes at the same points', 'flat', `${early.nodes}, ${late.nodes}`, '');
    }, 1),
};

try {
  const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
  if (wanted.some((name) => !(name in PARTS)))
    throw new Error(`The parts are ${Object.keys(PARTS).join(', ')}.`);
  console.log(
    `${cpus()[0].model}, ${cpus().length} cores, Chromium ${browser.version()} slowed ${SLOWDOWN} times\n`,
  );
  row('Measure', 'Goal', 'No history', `${HISTORY.toLocaleString('en')} answers stored`);
  row('---', '---', '---', '---');
  for (const name of wanted) await PARTS[name]();
} finally {
  await browser.close();
  host.stop();
  rmSync(folder, { recursive: true });
}
