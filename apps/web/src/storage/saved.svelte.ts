import * as v from 'valibot';
import {
  append,
  lateAnswer,
  LOGS,
  type LogName,
  putDocument,
  setAside,
  transact,
  type Transaction,
} from './database.ts';
import { storageStatus, storageTrouble } from './status.svelte.ts';

/** Entries to add to logs in the same transaction as a change. */
export type Entries = Partial<Record<LogName, readonly unknown[]>>;

export interface DocumentFormat<Value> {
  readonly key: string;
  readonly schema: v.GenericSchema<unknown, Value>;
  readonly initial: () => Value;
  /** Works the value out again from the logs, should the stored one be unreadable. */
  readonly rebuild?: (transaction: Transaction) => Promise<Value>;
}

interface Change<Value> {
  /** Makes the change again to a value that another tab wrote. Without it, the change is then dropped. */
  readonly redo?: (value: Value) => Value;
  readonly entries: Entries;
  sent?: boolean;
  dropped?: boolean;
}

/** Tells other tabs which document has changed. */
const tabs = new BroadcastChannel('soft17');

const redone = <Value>(value: Value, changes: Change<Value>[]): Value =>
  changes.reduce((value, { redo }) => redo?.(value) ?? value, value);

/**
 * One stored document, kept in step with other tabs. `value` is plain, immutable data. When storage is
 * blocked or full, changes live on in memory and go out as soon as storage works for any document.
 */
export class Saved<Value> {
  static readonly #all: Pick<Saved<unknown>, 'settled'>[] = [];
  /** The documents whose last read or write failed, each with a way to try again. */
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing on screen reads it
  static readonly #behind = new Map<object, () => Promise<void>>();

  /** Waits for every write so far, to any document. */
  static async allSettled(): Promise<void> {
    await Promise.all(Saved.#all.map((saved) => saved.settled()));
  }

  value: Value;

  readonly #format: DocumentFormat<Value>;
  /** The revision that this tab last read or wrote. */
  #revision?: number;
  #unsaved: Change<Value>[] = [];
  /** The value with every unsaved change made. It is ahead of `value` only during a commit. */
  #latest: Value;
  #queue: Promise<void> = Promise.resolve();
  #opened?: Promise<void>;

  constructor(format: DocumentFormat<Value>) {
    this.#format = format;
    this.#latest = format.initial();
    this.value = $state.raw(this.#latest);
    tabs.addEventListener('message', ({ data }) => data === format.key && this.#opened && this.#sync());
    lateAnswer.addEventListener('open', () => this.#opened && this.#sync());
    Saved.#all.push(this);
  }

  /** Reads the stored value, once. Wait for this before showing `value`. */
  open(): Promise<void> {
    return (this.#opened ??= this.#sync());
  }

  /** Changes the value at once, and saves it. If another tab has written, `change` is made to that value. */
  update(change: (value: Value) => Value, entries: Entries = {}): Promise<void> {
    this.value = this.#latest = change(this.#latest);
    this.#unsaved.push({ redo: change, entries });
    return this.#sync();
  }

  /**
   * Saves `next`, which was worked out from the present `value`, and only then shows it. Returns false, and
   * stores nothing, if another tab has written first or if an earlier commit is still under way.
   */
  async commit(next: Value, entries: Entries = {}): Promise<boolean> {
    if (this.value !== this.#latest) return false;
    const change: Change<Value> = { entries };
    this.#latest = next;
    this.#unsaved.push(change);
    await this.#sync();
    this.value = this.#latest;
    return !change.dropped;
  }

  /** Opens the document if need be, waits for every write so far, and tries a failed one again. */
  async settled(): Promise<void> {
    await this.open();
    await this.#queue;
    await Saved.#behind.get(this)?.();
  }

  /** Entries of a log that storage has not taken yet. */
  unsavedEntries(log: LogName): unknown[] {
    return this.#unsaved.flatMap(({ entries }) => entries[log] ?? []);
  }

  /** Has every tab take up a value that an import or a reset has stored. */
  reread(): Promise<void> {
    this.#unsaved = [];
    tabs.postMessage(this.#format.key);
    return this.#sync();
  }

  #sync(): Promise<void> {
    const worked = () => {
      Saved.#behind.delete(this);
      if (!Saved.#behind.size) storageStatus.trouble = undefined;
      for (const retry of Saved.#behind.values()) void retry();
    };
    const failed = (error: unknown) => {
      Saved.#behind.set(this, () => this.#sync());
      storageStatus.trouble = storageTrouble(error);
    };
    return (this.#queue = this.#queue.then(() => this.#exchange()).then(worked, failed));
  }

  /** Writes what is unsaved, and picks up what other tabs wrote. */
  async #exchange(): Promise<void> {
    const { key } = this.#format;
    const [changes, latest] = [[...this.#unsaved], this.#latest];
    const { revision, theirs, written } = await transact(async (transaction) => {
      const stored = await transaction.objectStore('documents').get(key);
      const overtaken =
        this.#revision === undefined ? stored !== undefined : stored?.revision !== this.#revision;
      const found = overtaken ? await this.#read(transaction, stored) : undefined;
      const kept = found ? changes.filter((change) => change.redo) : changes;
      const value = found ? redone(found.value, kept) : latest;
      const written = kept.length > 0 || found?.replaced === true;
      for (const log of LOGS)
        await append(
          transaction,
          log,
          kept.flatMap(({ entries }) => entries[log] ?? []),
        );
      const revision = written ? await putDocument(transaction, key, value) : stored?.revision;
      return { revision, theirs: found && { value }, written };
    });

    if (theirs) for (const change of this.#unsaved) change.dropped = !change.redo;
    for (const change of changes) change.sent = true;
    this.#unsaved = this.#unsaved.filter(({ sent, dropped }) => !sent && !dropped);
    this.#revision = revision;
    if (theirs) this.value = this.#latest = redone(theirs.value, this.#unsaved);
    if (written) tabs.postMessage(key);
  }

  async #read(transaction: Transaction, stored: unknown): Promise<{ value: Value; replaced?: true }> {
    const { key, schema, initial, rebuild } = this.#format;
    if (stored === undefined) return { value: initial() };
    const read = v.safeParse(v.object({ revision: v.number(), value: schema }), stored, { abortEarly: true });
    if (read.success) return { value: read.output.value as Value };
    await setAside(transaction, key, stored);
    return { value: rebuild ? await rebuild(transaction) : initial(), replaced: true };
  }
}
