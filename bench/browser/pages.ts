// What is timed on each page. All times are milliseconds by the page's own clock, to the end of a frame.
import { FAST_4G, type Phone } from './phone.ts';

/** How long the user looks before each tap. */
const GLANCE = 200;

export async function load({ page, url }: Phone): Promise<number> {
  await page.goto(url, { waitUntil: 'commit' });
  return page.evaluate(() => probe.firstQuestion);
}

export async function coldLoad(phone: Phone): Promise<number> {
  await phone.devtools.send('Network.enable');
  await phone.devtools.send('Network.emulateNetworkConditions', FAST_4G);
  return load(phone);
}

/** Stands on every hand, which gives a mix of right answers and explained mistakes. */
export const answering = ({ page }: Phone, questions: number) =>
  page.evaluate(
    async ([questions, glance]) => {
      const [began, verdicts] = [performance.now(), [] as number[]];
      while (verdicts.length < questions) {
        const move = await probe.question();
        await probe.pause(glance);
        const tapped = performance.now();
        move.click();
        const verdict = () => document.querySelector('[role=status] > :not(.muted) > .verdict');
        verdicts.push((await probe.drawn(verdict)) - tapped);
      }
      return { verdicts, longestTask: probe.longestTask(began) };
    },
    [questions, GLANCE],
  );

export async function longestTaskInPlay({ page, url }: Phone, rounds: number): Promise<number> {
  await page.goto(`${url}#/play`);
  return page.evaluate(
    async ([rounds, glance]) => {
      const began = await probe.drawn(() => probe.button('Deal'));
      for (let dealt = 0; ;) {
        const next = await probe.until(() => probe.button('Stand', 'Decline', 'Deal'));
        if (next === probe.button('Deal') && dealt++ === rounds) return probe.longestTask(began);
        next.click();
        await probe.pause(glance);
      }
    },
    [rounds, GLANCE],
  );
}

export const openingProgress = ({ page }: Phone): Promise<number> =>
  page.evaluate(async () => {
    const began = performance.now();
    location.hash = '#/progress';
    return (await probe.drawn(() => document.querySelector('main .columns'))) - began;
  });

/** Changes the first rules in the editor, one after another, so that no table comes up twice. */
export async function togglingRules({ page, url }: Phone, table: string): Promise<number[]> {
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto(`${url}#/strategy`);
  await page.getByLabel('Start from').selectOption({ label: table });
  return page.evaluate(async () => {
    const times = [];
    for (let rule = 0; rule < 5; rule++) {
      await probe.pause(1500);
      const answers = document.querySelectorAll('main fieldset')[rule];
      const [before, tapped] = [probe.status(), performance.now()];
      answers.querySelector<HTMLElement>('input:not(:checked)')?.click();
      times.push((await probe.drawn(() => probe.status() !== before)) - tapped);
    }
    return times;
  });
}

/** What the page holds after this many more questions, with the trainer's pauses skipped. */
export async function memoryAfter({ page, devtools }: Phone, questions: number) {
  await page.evaluate(async (questions) => {
    const real = window.setTimeout;
    // Nested timers wait at least 4 ms, and messages do not.
    const hurried = (run: () => void) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => {
        port1.close();
        run();
      };
      port2.postMessage(0);
    };
    Object.assign(window, { setTimeout: hurried });
    for (let asked = 0; asked < questions; asked++) {
      (await probe.question()).click();
      await probe.pause(0);
    }
    await probe.question();
    Object.assign(window, { setTimeout: real });
    await probe.pause(1000);
  }, questions);
  await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize } = await devtools.send('Runtime.getHeapUsage');
  const { nodes } = await devtools.send('Memory.getDOMCounters');
  return { megabytes: usedSize / 1e6, nodes };
}
