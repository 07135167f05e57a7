// Everything that is stored, taken out or replaced as one.
import { answerSchema, historyEntrySchema, learn, NO_PROGRESS } from '@soft17/coach';
import type * as v from 'valibot';
import { progress } from '../coaching/progress.ts';
import { game, preferences } from '../play/game.ts';
import { settings } from '../settings.ts';
import type { Backup } from './backup-format.ts';
import { append, database, type LogName, LOGS, putDocument, readLog, transact } from './database.ts';
import { storageStatus } from './status.svelte.ts';

const documents = [settings, progress, game, preferences];

/** A log whole, with whatever storage has not taken. If storage is blocked, that is all there is. */
async function wholeLog<Entry>(log: LogName, schema: v.GenericSchema<unknown, Entry>): Promise<Entry[]> {
  const available = await database().then(Boolean, () => false);
  const stored = available ? await transact((transaction) => readLog(transaction, log, schema)) : [];
  return stored.concat(documents.flatMap((saved) => saved.unsavedEntries(log)) as Entry[]);
}

export async function takeBackup(): Promise<Backup> {
  await Promise.all(documents.map((saved) => saved.settled()));
  return {
    settings: settings.value,
    answers: await wholeLog('answers', answerSchema),
    game: game.value,
    preferences: preferences.value,
    rounds: await wholeLog('rounds', historyEntrySchema),
  };
}

/** Replaces everything in one transaction, so a failure changes nothing. Data that was set aside stays. */
export async function restore(backup: Backup): Promise<void> {
  const learned = learn(NO_PROGRESS, backup.answers);
  await transact(async (transaction) => {
    for (const log of LOGS) await transaction.objectStore(log).clear();
    await append(transaction, 'answers', backup.answers);
    await append(transaction, 'rounds', backup.rounds);
    await putDocument(transaction, 'game', backup.game);
    await putDocument(transaction, 'preferences', backup.preferences);
    await putDocument(transaction, 'settings', backup.settings);
    await putDocument(transaction, 'progress', learned);
  });
  await Promise.all(documents.map((saved) => saved.reread()));
  storageStatus.generation++;
}

export const unreadableData = async (): Promise<string> =>
  JSON.stringify(await (await database()).getAll('unreadable'));

export async function deleteUnreadableData(): Promise<void> {
  await (await database()).clear('unreadable');
  storageStatus.unreadable = 0;
}
