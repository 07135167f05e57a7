export const storageStatus = $state({
  /** Why nothing is being saved, as a sentence, while that is so. */
  trouble: undefined as string | undefined,
  /** How many pieces of stored data could not be read and have been set aside. */
  unreadable: 0,
  /** Goes up when an import or a reset replaces everything, so that pages start afresh. */
  generation: 0,
});

const CAUSES: Partial<Record<string, string>> = {
  QuotaExceededError: 'This browser’s storage is full.',
  TimeoutError: 'This browser’s storage is not answering; close other Soft17 tabs.',
  VersionError: 'Your data belongs to a newer version of Soft17; reload to get it.',
};

/** Why storage failed, as a sentence. */
export const storageTrouble = (error: unknown): string =>
  CAUSES[(error as Error | null)?.name ?? ''] ?? 'This browser is blocking storage.';

let asked = false;

/** Asks the browser not to evict the data. Some ask the user in turn, so wait until there is data to keep. */
export function askToPersist(): void {
  if (!asked) void navigator.storage?.persist().catch(() => false);
  asked = true;
}
