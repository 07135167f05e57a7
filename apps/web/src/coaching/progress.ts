import { answerSchema, learn, type Moment, momentOf, NO_PROGRESS, progressSchema } from '@soft17/coach';
import { readLog } from '../storage/database.ts';
import { Saved } from '../storage/saved.svelte.ts';

export const progress = new Saved({
  key: 'progress',
  schema: progressSchema,
  initial: () => NO_PROGRESS,
  rebuild: async (transaction) => learn(NO_PROGRESS, await readLog(transaction, 'answers', answerSchema)),
});

export const now = (): Moment => momentOf(new Date());
