// Draws the installed app's icons from public/icon.svg.
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { launchOptions } from '../../../scripts/find-browser.js';

const rounded = readFileSync('public/icon.svg', 'utf8');
/** Android and iOS cut their own shape. The cards lie within the middle 80%, which every shape keeps. */
const square = rounded.replace(/ rx="\d+"/, '');

const ICONS = [
  { name: 'icon-192', size: 192, svg: rounded },
  { name: 'icon-512', size: 512, svg: rounded },
  { name: 'icon-maskable', size: 512, svg: square },
  { name: 'icon-apple', size: 180, svg: square },
];

const browser = await chromium.launch(launchOptions());
for (const { name, size, svg } of ICONS) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="margin: 0; display: grid">${svg}`);
  await page.screenshot({ path: `public/${name}.png`, omitBackground: true });
}
await browser.close();
