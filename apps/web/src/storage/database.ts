import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import * as v from 'valibot';
import { newSeed } from '../seed.ts';
import { storageStatus } from './status.svelte.ts';

/** Lists that only grow. Start-up never reads them, so their size does not slow it. */
export const LOGS = ['answers', 'rounds'] as const;

export type LogName = (typeof LOGS)[number];

interface StoredDocument {
  /** Changes on every write, so that a tab can tell that another has written. */
  readonly revision: number;
  readonly value: unknown;
}

interface SetAside {
  readonly from: string;
  readonly data: unknown;
}

interface Stores extends DBSchema {
  documents: { key: string; value: StoredDocument };
  /** A row of a log is a batch of entries: one in play, many after an import. */
  answers: { key: number; value: readonly unknown[] };
  rounds: { key: number; value: readonly unknown[] };
  /** Whatever could not be read, kept as it was found. */
  unreadable: { key: number; value: SetAside };
}

const STORES = ['documents', ...LOGS, 'unreadable'] as const;

const VERSION = 1;

let opened: Promise<IDBPDatabase<Stores>> | undefined;

async function open(): Promise<IDBPDatabase<Stores>> {
  const database = await openDB<Stores>('soft17', VERSION, {
    upgrade(database) {
      for (const name of STORES) database.createObjectStore(name, { autoIncrement: name !== 'documents' });
    },
    // A newer release in another tab must be able to migrate. This tab's next write then says to reload.
    blocking() {
      database.close();
      opened = undefined;
    },
    terminated: () => (opened = undefined),
  });
  storageStatus.unreadable = await database.count('unreadable');
  return database;
}

const writing = async () => (await database()).transaction(STORES, 'readwrite');

export type Transaction = Awaited<ReturnType<typeof writing>>;

/** Milliseconds. A browser may never answer, as when a frozen tab holds the database. */
const PATIENCE = 5000;

/** Sends `open` if the database answers after the app has gone on without it. */
export const lateAnswer = new EventTarget();

function openInTime(): Promise<IDBPDatabase<Stores>> {
  const opening = open();
  // A refusal may pass, so the next caller asks again.
  opening.catch(() => (opened = undefined));
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      reject(new DOMException('Storage is not answering.', 'TimeoutError'));
      opening.then(() => {
        opened = opening;
        lateAnswer.dispatchEvent(new Event('open'));
      }, reject);
    }, PATIENCE);
    void opening.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

export const database = (): Promise<IDBPDatabase<Stores>> => (opened ??= openInTime());

/** Runs `work` in one transaction over every store: all of it is stored, or none. */
export async function transact<Result>(work: (transaction: Transaction) => Promise<Result>): Promise<Result> {
  const transaction = await writing();
  const worked = work(transaction).catch((error: unknown) => {
    if (!transaction.error) transaction.abort();
    throw error;
  });
  return (await Promise.all([worked, transaction.done]))[0];
}

/** Keeps data that cannot be read, so that it can be downloaded. The caller removes it from where it was. */
export async function setAside(transaction: Transaction, from: string, data: unknown): Promise<void> {
  await transaction.objectStore('unreadable').add({ from, data });
  storageStatus.unreadable++;
}

/** Stores a document under a new revision, which it returns. */
export async function putDocument(transaction: Transaction, key: string, value: unknown): Promise<number> {
  const revision = newSeed();
  await transaction.objectStore('documents').put({ revision, value }, key);
  return revision;
}

const BATCH = 500;

export async function append(
  transaction: Transaction,
  log: LogName,
  entries: readonly unknown[],
): Promise<void> {
  for (let start = 0; start < entries.length; start += BATCH) {
    await transaction.objectStore(log).add(entries.slice(start, start + BATCH));
  }
}

/** Every entry of a log, oldest first. Entries that cannot be read are set aside. */
export async function readLog<Entry>(
  transaction: Transaction,
  log: LogName,
  schema: v.GenericSchema<unknown, Entry>,
): Promise<Entry[]> {
  const store = transaction.objectStore(log);
  const entries: Entry[] = [];
  const unreadable: unknown[] = [];
  for (const entry of (await store.getAll()).flat()) {
    const read = v.safeParse(schema, entry);
    if (read.success) entries.push(read.output);
    else unreadable.push(entry);
  }
  if (unreadable.length) {
    await setAside(transaction, log, unreadable);
    await store.clear();
    await append(transaction, log, entries);
  }
  return entries;
}
