// Serves the app from this device. A new version is stored whole, then waits until the user accepts it.
/// <reference lib="webworker" />
import { PrecacheController } from 'workbox-precaching';

declare const self: ServiceWorkerGlobalScope;

const files = new PrecacheController();
files.addToCacheList(self.__WB_MANIFEST);

/** Other tabs still run the old version and may yet ask for its scripts, so those then go at a later update. */
async function takeOver(event: ExtendableEvent): Promise<void> {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  const ours = tabs.filter(({ url }) => url.startsWith(self.registration.scope));
  if (ours.length <= 1) await files.activate(event);
  await self.clients.claim();
}

/** This version's file, else an older version's, whose name holds its hash. */
async function stored(request: Request): Promise<Response | undefined> {
  const { origin, pathname } = new URL(request.url);
  const address = origin + pathname.replace(/\/$/, '/index.html');
  return caches.match(files.getCacheKeyForURL(address) ?? address, { cacheName: files.strategy.cacheName });
}

self.addEventListener('install', files.install);
self.addEventListener('message', () => void self.skipWaiting());
self.addEventListener('activate', (event) => event.waitUntil(takeOver(event)));
self.addEventListener('fetch', (event) => {
  event.respondWith(stored(event.request).then((file) => file ?? fetch(event.request)));
});
