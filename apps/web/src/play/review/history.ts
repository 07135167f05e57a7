import { type HistoryEntry, historyEntrySchema } from '@soft17/coach';
import * as v from 'valibot';
import { database } from '../../storage/database.ts';
import { game } from '../game.ts';

/** The latest entries of the history, newest first. It reads only as far back as it must. */
export async function latestHistory(count: number): Promise<HistoryEntry[]> {
  const found = game.unsavedEntries('rounds').reverse();
  // If storage is blocked, the unsaved entries are all there is.
  const stored = await database().catch(() => undefined);
  let cursor = await stored?.transaction('rounds').store.openCursor(null, 'prev');
  for (; cursor && found.length < count; cursor = await cursor.continue()) {
    found.push(...[cursor.value].flat().reverse());
  }
  return found.slice(0, count).filter((entry) => v.is(historyEntrySchema, entry)) as HistoryEntry[];
}
