import { type TableView, visibleCards } from '@soft17/round';
import { DECK_SIZE, runningCount, type Shoe, trueCount } from '@soft17/rules';
import { cardsOnTable } from './frames.ts';

/** What someone at the table knows of the shoe. It holds no card that they have not seen. */
export interface ShoeView {
  readonly size: number;
  readonly left: number;
  readonly discards: number;
  /** How many cards lie behind the cut card. */
  readonly cutAt: number;
  /** The Hi-Lo count of the discards and of every face-up card. */
  readonly running: number;
  readonly trueCount: number;
}

/** The shoe beside one frame of a round. `shoe` may be ahead of the frame: its cards to come are not read. */
export function shoeViewOf({ discards, cutAt }: Pick<Shoe, 'discards' | 'cutAt'>, view: TableView): ShoeView {
  const size = view.rules.decks * DECK_SIZE;
  const left = Math.max(0, size - discards.length - cardsOnTable(view));
  const running = runningCount(discards) + runningCount(visibleCards(view));
  const unseen = left + Number(view.faceDown);
  return { size, left, discards: discards.length, cutAt, running, trueCount: trueCount(running, unseen) };
}
