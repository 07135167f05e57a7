// Makes sure that the browser tests have a browser, or says what to install.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { findBrowser, launchOptions } from './find-browser.js';

/** @param {string} command */
const run = (command) => spawnSync(command, { shell: true, stdio: 'inherit', timeout: 600_000 }).status === 0;

const starts = async () =>
  findBrowser() !== undefined &&
  chromium.launch(launchOptions()).then(
    (browser) => browser.close().then(() => true),
    () => false,
  );

const download = () => run('npx playwright install chromium --no-shell');

function installFromDebian() {
  if (!existsSync('/etc/debian_version')) return false;
  const asRoot = process.getuid?.() === 0 ? 'env' : 'sudo -n env';
  const apt = `${asRoot} DEBIAN_FRONTEND=noninteractive apt-get -qq`;
  return run(`${apt} update && ${apt} install -y --no-install-recommends chromium fonts-liberation`);
}

if (process.env.CHROMIUM_PATH && !(await starts())) {
  console.error(`CHROMIUM_PATH is ${process.env.CHROMIUM_PATH}, and no browser starts from there.`);
  process.exit(1);
}

if (!((await starts()) || (download() && (await starts())) || (installFromDebian() && (await starts())))) {
  console.error(`The browser tests need Chromium or Chrome, and none would start. Do one of these:
  sudo apt-get install chromium                 (Debian)
  npx playwright install --with-deps chromium   (anywhere that it can be downloaded)
  set CHROMIUM_PATH to the program's full path`);
  process.exit(1);
}
