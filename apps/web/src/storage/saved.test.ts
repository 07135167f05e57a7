// The browser tests use real IndexedDB. Here it is a map, so that each failure comes exactly when it is wanted.
import * as v from 'valibot';
import { beforeEach, expect, test, vi } from 'vitest';

const disk = vi.hoisted(() => ({ documents: new Map(), blocked: false, noRoomFor: '' }));

vi.mock('idb', () => {
  const documents = {
    get: async (key) => disk.documents.get(key),
    put: async (stored, key) => {
      if (key === disk.noRoomFor) throw new DOMException('Full', 'QuotaExceededError');
      disk.documents.set(key, stored);
    },
  };
  return {
    openDB: async () => {
      if (disk.blocked) throw new DOMException('Lost', 'UnknownError');
      return { count: async () => 0, transaction: () => ({ objectStore: () => documents, abort() {} }) };
    },
  };
});

beforeEach(() => {
  vi.resetModules();
  Object.assign(disk, { documents: new Map(), blocked: false, noRoomFor: '' });
});

async function openTab() {
  const { Saved } = await import('./saved.svelte.ts');
  const { storageStatus } = await import('./status.svelte.ts');
  const [large, small] = ['large', 'small'].map(
    (key) => new Saved({ key, schema: v.number(), initial: () => 0 }),
  );
  await Promise.all([large.open(), small.open()]);
  return { large, small, storageStatus };
}

const addOne = (count) => count + 1;
const stored = (key) => disk.documents.get(key)?.value;

vi.stubGlobal(
  'BroadcastChannel',
  class extends EventTarget {
    postMessage() {}
  },
);

test('the warning stays while any document is unsaved', async () => {
  const { large, small, storageStatus } = await openTab();
  disk.noRoomFor = 'large';
  await large.update(addOne);
  await small.update(addOne);
  expect([stored('large'), stored('small')]).toEqual([undefined, 1]);
  expect(storageStatus.trouble).toContain('full');
});

test('a write to one document saves what another could not', async () => {
  const { large, small, storageStatus } = await openTab();
  disk.noRoomFor = 'large';
  await large.update(addOne);
  disk.noRoomFor = '';
  await small.update(addOne);
  await vi.waitFor(() => expect(stored('large')).toBe(1));
  expect(storageStatus.trouble).toBeUndefined();
});

test('storage that refused to open is asked again, and changes made meanwhile are added to it', async () => {
  disk.documents.set('large', { revision: 1, value: 40 });
  disk.blocked = true;
  const { large, storageStatus } = await openTab();
  await large.update(addOne);
  expect(large.value).toBe(1);
  disk.blocked = false;
  await large.settled();
  expect([large.value, stored('large')]).toEqual([41, 41]);
  await vi.waitFor(() => expect(storageStatus.trouble).toBeUndefined());
});
