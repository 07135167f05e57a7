// A long history, which enters and leaves the app as a backup.
import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { type Answer, courseOf, momentOf } from '@soft17/coach';
import { DEFAULT_PRESET, parseRules } from '@soft17/rules';
import { deriveFormula } from '@soft17/strategy';

/** A hundred answers a day, up to now, over every skill. One in nine is wrong. */
export function answersOf(count: number): Answer[] {
  const rules = parseRules(DEFAULT_PRESET);
  const { skills } = courseOf(rules, deriveFormula(rules));
  return Array.from({ length: count }, (_, index) => {
    const { id, move } = skills[index % skills.length];
    const moment = momentOf(new Date(Date.now() - (count - index) * 864_000));
    const cost = index % 9 ? 0 : 0.05;
    return { ...moment, skill: id, cards: 'Th 6d v 9c', chosen: move, cost, hinted: false, ms: 2000 };
  });
}

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();

/** From the last tap or choice of a file to the frame that shows this text. */
const timeUntil = (page: Page, text: string) =>
  page.evaluate(async (text) => {
    let began = 0;
    for (const type of ['click', 'change']) addEventListener(type, () => (began = performance.now()), true);
    return (await probe.drawn(() => began && document.body.textContent.includes(text))) - began;
  }, text);

export async function exportBackup(page: Page): Promise<{ ms: number; backup: object }> {
  await press(page, 'Settings');
  const [ms, download] = await Promise.all([
    timeUntil(page, 'Exported'),
    page.waitForEvent('download'),
    press(page, 'Export backup'),
  ]);
  await press(page, 'Close');
  return { ms, backup: JSON.parse(await readFile(await download.path(), 'utf8')) };
}

/** Reading the file and then storing it, without the question in between. */
export async function importBackup(page: Page, file: string): Promise<number> {
  await press(page, 'Settings');
  const [reading] = await Promise.all([
    timeUntil(page, 'Replace everything'),
    page.locator('[role=dialog] input[type=file]').setInputFiles(file),
  ]);
  const [storing] = await Promise.all([timeUntil(page, 'Imported'), press(page, 'Replace')]);
  await press(page, 'Close');
  return reading + storing;
}
