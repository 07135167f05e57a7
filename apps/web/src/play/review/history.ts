import { type HistoryEntry, historyEntrySchema } from '@soft17/coach';
import * as v from 'valibot';
import { database } from '../../storage/database.ts';
import { game } from '../game.ts';

/** The latest entries of the history, newest first. It reads only as far back as it must. */
export async function latestHistory(count: number): Promise<HistoryEntry[]> {
  const found: HistoryEntry[] = [];
  const take = (batch: unknown) => {
    for (const entry of [batch].flat().reverse()) {
      if (found.length < count && v.is(historyEntrySchema, entry)) found.push(entry as HistoryEntry);
    }
  };
  take(game.unsavedEntries('rounds'));
  // If storage is blocked, the unsaved entries are all there is.
  const stored = await database().catch(() => undefined);
  let cursor = await stored?.transaction('rounds').store.openCursor(null, 'prev');
  for (; cursor && found.length < count; cursor = await cursor.continue()) take(cursor.value);
  return found;
}
