import { Saved } from '../storage/saved.svelte.ts';
import { storageStatus } from '../storage/status.svelte.ts';

/** Keeps the app on this device, and offers each new version. Only `accept` reloads, and only its own tab. */
class Update {
  offered = $state(false);

  #registration?: ServiceWorkerRegistration;

  async watch(): Promise<void> {
    // There is no service worker over plain HTTP or in some private windows. The app then needs the network.
    const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;
    const registration = await workers?.register('service-worker.js').catch(() => undefined);
    if (!workers || !registration) return;
    this.#registration = registration;

    const look = () => {
      if (registration.waiting && registration.active) this.offered = true;
      registration.installing?.addEventListener('statechange', look, { once: true });
    };
    registration.addEventListener('updatefound', look);
    look();

    // An installed app may stay open for weeks, and browsers look for a new version only when a page loads.
    document.addEventListener('visibilitychange', () => {
      if (!document.hidden) registration.update().catch(() => undefined);
    });
  }

  async accept(): Promise<void> {
    // Nothing is waiting if another tab has already updated.
    const waiting = this.#registration?.waiting;
    if (waiting) {
      await new Promise((resolve) => {
        waiting.addEventListener('statechange', resolve);
        waiting.postMessage('take over');
      });
    }
    await Saved.allSettled();
    if (!storageStatus.trouble) location.reload();
  }

  /** The new version then starts once every tab has been closed. */
  decline(): void {
    this.offered = false;
  }
}

export const update = new Update();
