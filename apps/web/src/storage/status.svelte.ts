export const storageStatus = $state({
  /** Why nothing is being saved, as a sentence, while that is so. */
  trouble: undefined as string | undefined,
  /** How many pieces of stored data could not be read and have been set aside. */
  unreadable: 0,
});

const CAUSES: Partial<Record<string, string>> = {
  QuotaExceededError: 'This browser’s storage is full.',
  VersionError: 'Your data belongs to a newer version of Soft17; reload to get it.',
};

export function reportStorageTrouble(error: unknown): void {
  storageStatus.trouble = CAUSES[(error as Error | null)?.name ?? ''] ?? 'This browser is blocking storage.';
}
