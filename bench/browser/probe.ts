// Runs in the page before the app, so it can use nothing from outside its own function.
export function installProbe(slowdown: number) {
  /** Chromium slows only the main thread, so each worker spins before it replies. */
  const slowing = `let began;
    addEventListener('message', () => (began = performance.now()));
    const reply = postMessage;
    self.postMessage = (...message) => {
      const end = began + ${slowdown} * (performance.now() - began);
      while (performance.now() < end);
      began = performance.now();
      reply(...message);
    };`;
  const script = (text: string) => URL.createObjectURL(new Blob([text], { type: 'text/javascript' }));
  window.Worker = class extends Worker {
    constructor(url: string | URL, options?: WorkerOptions) {
      super(script(`import '${script(slowing)}'; import '${url}';`), options);
    }
  };

  const longTasks: PerformanceEntry[] = [];
  new PerformanceObserver((list) => longTasks.push(...list.getEntries())).observe({ type: 'longtask' });

  /** The real timer, which the memory run leaves alone. */
  const wait = window.setTimeout.bind(window);

  /** Waits for the page to change so that `find` finds something. */
  const until = <Found>(find: () => Found) =>
    new Promise<NonNullable<Found>>((resolve, reject) => {
      const timer = wait(() => reject(new Error(`Gave up waiting for ${find}`)), 120_000);
      const look = () => {
        const found = find();
        if (!found) return;
        clearTimeout(timer);
        observer.disconnect();
        resolve(found);
      };
      const observer = new MutationObserver(look);
      observer.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
      look();
    });

  const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

  /** The time at the end of the first frame in which `find` finds something. */
  async function drawn(find: () => unknown): Promise<number> {
    await until(find);
    await new Promise(requestAnimationFrame);
    await pause(0);
    return performance.now();
  }

  /** The first of these buttons that can be pressed. */
  function button(...names: string[]): HTMLElement | undefined {
    const usable = [...document.querySelectorAll<HTMLElement>('button:enabled:not([aria-disabled=true])')];
    const named = (name: string) => usable.find((it) => (it.ariaLabel ?? it.textContent).trim() === name);
    return names.map(named).find(Boolean);
  }

  const status = () => document.querySelector('main [role=status]')?.textContent;
  const move = () => button('Stand', 'Decline');

  /** Goes on past verdicts and summaries, and returns the button that answers the next question. */
  async function question(): Promise<HTMLElement> {
    for (;;) {
      const next = await until(() => move() ?? button('Next') ?? document.querySelector('.page:not(.fresh)'));
      if (next === move()) return next as HTMLElement;
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', bubbles: true }));
      await pause(0);
    }
  }

  const probe = {
    until,
    pause,
    drawn,
    button,
    status,
    question,
    firstQuestion: drawn(move),
    /** The longest task that began after `since`, or 0: browsers report none under 50 ms. */
    longestTask: (since: number) =>
      Math.max(0, ...longTasks.filter((task) => task.startTime >= since).map((task) => task.duration)),
  };
  return Object.assign(window, { probe }).probe;
}

declare global {
  const probe: ReturnType<typeof installProbe>;
}
