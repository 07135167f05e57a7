import { button } from './app.ts';

/**
 * Taps where a button is, and once `between` has seen the first tap take effect, taps there again. The taps are
 * apart, so the browser does not count them as a pair. Pause the page's clock, and no time passes between them.
 */
export async function tapTwice(page, name, between) {
  await button(page, name).tap({ trial: true });
  const { x, y, width, height } = await button(page, name).boundingBox();
  await page.touchscreen.tap(x + 0.9 * width, y + 0.5 * height);
  await between();
  await page.touchscreen.tap(x + 0.3 * width, y + 0.5 * height);
}
