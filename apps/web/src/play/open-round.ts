import { roundOf } from '@soft17/coach';
import type { LiveRound } from '../watched.svelte.ts';
import { game } from './game.ts';

/** The round on the free-mode table, open or just settled. `round` is reactive, and follows other tabs too. */
export const freeMode = {
  /** Wait for this before reading `round`. */
  open: (): Promise<void> => game.open(),
  get round(): LiveRound | undefined {
    const { table } = game.value;
    return table && roundOf(table.record);
  },
};
