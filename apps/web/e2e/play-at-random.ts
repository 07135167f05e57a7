interface Spell {
  seed: number;
  presses: number;
  /** Hides the page meanwhile, which saves laying out and painting it. */
  unseen: boolean;
}

/**
 * Runs inside the page, with reduced motion. Makes random bets and legal moves in free mode, each as soon as
 * the last is saved, and returns with its last press still being saved.
 */
export async function playAtRandom({ seed, presses, unseen }: Spell): Promise<void> {
  const controls = document.querySelector('[aria-label=Controls]') as HTMLElement;
  document.body.hidden = unseen;
  while (presses--) {
    seed = (seed * 48_271) % 2_147_483_647;
    const bet = controls.querySelector('input');
    if (bet) {
      bet.value = String(1 + (seed % 9));
      bet.dispatchEvent(new Event('input', { bubbles: true }));
    }
    const offered = [...document.querySelectorAll<HTMLElement>('main button:not([aria-disabled=true])')];
    const moves = offered.filter((button) => button.matches('.move'));
    const next = offered.find((button) => /^\s*(Top up|Deal)/.test(button.textContent));
    (next ?? moves[seed % moves.length]).click();
    if (presses === 0) break;
    await new Promise<void>((resolve) => {
      const watcher = new MutationObserver(
        () => controls.ariaBusy === 'false' && resolve(watcher.disconnect()),
      );
      watcher.observe(controls, { attributes: true });
    });
  }
  document.body.hidden = false;
}
