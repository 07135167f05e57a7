import { ACE, type Card, rankNumber, TEN } from './card.ts';
import type { Rules } from './rules.ts';
import { DECK_SIZE } from './shoe.ts';

/** How everything here counts, in the words that the app shows. */
export const COUNT_CONVENTION =
  'Count +1 for 2 to 6, 0 for 7 to 9, and −1 for tens and aces. For the true count, divide by the decks not ' +
  'yet seen, to the nearest half deck, and round down: 2.9 is 2, and −0.5 is −1. An index applies at or ' +
  'above its number.';

/** The Hi-Lo tag of a rank number or a value: +1 for 2 to 6, 0 for 7 to 9, −1 for ten-values and aces. */
export const hiLo = (rank: number): number => (rank === ACE || rank >= TEN ? -1 : rank <= 6 ? 1 : 0);

/** The count of the cards seen since the shuffle. */
export const runningCount = (seen: readonly Card[]): number =>
  seen.reduce((count, card) => count + hiLo(rankNumber(card)), 0);

/** The unseen cards in decks as a player judges them: to the nearest half, halfway going up, never under half. */
export const decksLeft = (unseenCards: number): number =>
  Math.max(1, Math.round((2 * unseenCards) / DECK_SIZE)) / 2;

/** The running count per deck left, rounded down. Adding 0 turns a negative zero into zero. */
export const trueCount = (running: number, unseenCards: number): number =>
  Math.floor(running / decksLeft(unseenCards)) + 0;

/** How deep a shoe is dealt for teaching the count: at least half way, since an early shuffle leaves none. */
export const countedPenetration = ({ penetration }: Pick<Rules, 'penetration'>): number =>
  Math.max(penetration, 0.5);

/** Whether a true count calls for the move that has this index. */
export const reachesIndex = (count: number, index: number): boolean => count >= index;

/** "+3", "0", "−2". */
export const formatCount = (count: number): string =>
  `${count > 0 ? '+' : count < 0 ? '−' : ''}${Math.abs(count)}`;
