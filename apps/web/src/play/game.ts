import { gameAfter, gameSchema, historyEntrySchema } from '@soft17/coach';
import * as v from 'valibot';
import { readLog } from '../storage/database.ts';
import { Saved } from '../storage/saved.svelte.ts';
import { preferencesSchema } from './preferences-format.ts';

/** The bankroll, the seats, the shoe and the round on the table. Change it only with `commit`. */
export const game = new Saved({
  key: 'game',
  schema: gameSchema,
  initial: () => gameAfter([]),
  rebuild: async (transaction) => gameAfter(await readLog(transaction, 'rounds', historyEntrySchema)),
});

export const preferences = new Saved({
  key: 'preferences',
  schema: preferencesSchema,
  initial: () => v.parse(preferencesSchema, {}),
});

export const changePreferences = (change: Partial<typeof preferences.value>): void =>
  void preferences.update((current) => ({ ...current, ...change }));
