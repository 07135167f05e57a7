// The backup file. docs/stored-data.md describes it.
import { answerSchema, gameAfter, gameSchema, historyEntrySchema } from '@soft17/coach';
import { InputError, parseInput, parseJson } from '@soft17/rules';
import * as v from 'valibot';
import { preferencesSchema } from '../play/preferences-format.ts';
import { settingsSchema } from './settings-format.ts';

const FORMAT = 'soft17-backup';
const VERSION = 1;

const MAX_BACKUP_MB = 250;

const contents = v.object({
  settings: settingsSchema,
  answers: v.array(answerSchema),
  game: v.optional(gameSchema, () => gameAfter([])),
  preferences: v.optional(preferencesSchema, {}),
  rounds: v.optional(v.array(historyEntrySchema), []),
});

export type Backup = v.InferOutput<typeof contents>;

export const emptyBackup = (): Backup => v.parse(contents, { settings: {}, answers: [] });

export const writeBackup = (backup: Backup): string =>
  JSON.stringify({ format: FORMAT, version: VERSION, ...backup });

/** Reads a backup file whole, or throws an `InputError` with the reason. */
export async function readBackup(file: Blob): Promise<Backup> {
  if (file.size > MAX_BACKUP_MB * 1e6)
    throw new InputError(`The file is over the limit of ${MAX_BACKUP_MB} MB.`);
  const data = parseJson(await file.text(), 'The file is cut short, or is not a Soft17 backup in UTF-8. It');
  if (!v.is(v.object({ format: v.literal(FORMAT), version: v.pipe(v.number(), v.minValue(1)) }), data)) {
    throw new InputError('The file is not a Soft17 backup.');
  }
  if (data.version > VERSION) {
    throw new InputError('The backup is from a newer version of Soft17. Update the app, then import it.');
  }
  try {
    return parseInput(contents, data, 'backup');
  } catch (error) {
    throw new InputError(`The backup is damaged: ${(error as Error).message.slice(0, 200)}`);
  }
}
