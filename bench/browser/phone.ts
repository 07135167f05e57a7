// A browser profile with nothing stored and a slow processor.
import type { Browser, CDPSession, Page } from '@playwright/test';
import { installProbe } from './probe.ts';

export const SLOWDOWN = Number(process.env.SLOWDOWN ?? 4);

/** As in Chromium's developer tools: milliseconds, and bytes a second. */
export const FAST_4G = {
  offline: false,
  latency: 165,
  downloadThroughput: 1_012_500,
  uploadThroughput: 168_750,
};

export interface Phone {
  readonly page: Page;
  readonly devtools: CDPSession;
  readonly url: string;
}

export async function withPhone<Result>(
  browser: Browser,
  url: string,
  work: (phone: Phone) => Promise<Result>,
  slowdown = SLOWDOWN,
): Promise<Result> {
  // The policy would stop the probe from slowing the workers.
  const context = await browser.newContext({ viewport: { width: 390, height: 844 }, bypassCSP: true });
  context.setDefaultTimeout(180_000);
  // tsx wraps each named function in a call to `__name`.
  await context.addInitScript(`window.__name = (it) => it; (${installProbe})(${slowdown});`);
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  // Lets the last profile finish closing, which would otherwise count against this one.
  await page.waitForTimeout(1000);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  return work({ page, devtools, url }).finally(() => context.close());
}
