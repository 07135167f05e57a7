// What lies on the felt at this moment.
import { emptyRound, type Game, isUsers, type ShoeView, shoeViewOf } from '@soft17/coach';
import { type TableView, viewOf } from '@soft17/round';
import { cutCardAt, type Rules, rulesKey } from '@soft17/rules';
import type { Visit } from './visit.svelte.ts';

export interface Scene {
  readonly view: TableView;
  readonly shoe: ShoeView;
  /** Whether a round is open or is still being shown. */
  readonly live: boolean;
  /** Whether the shoe will be shuffled before the next card, so that its count is of no more use. */
  readonly shuffling: boolean;
  /** Whether the round began under other rules than those now chosen. */
  readonly otherRules: boolean;
}

function emptyTable({ seats, bankroll }: Game, rules: Rules): TableView {
  const hands = [{ cards: [], doubled: false, surrendered: false, finished: false }];
  return {
    ...viewOf(emptyRound(rules, bankroll).snapshot),
    seats: seats.map((place) => ({ ...place, hands })),
  };
}

export function sceneOf({ game, round, frame, open, talk }: Visit, rules: Rules): Scene {
  const live = open || frame !== undefined;
  const last = frame?.view ?? (round && viewOf(round.snapshot));
  const otherRules = last !== undefined && rulesKey(last.rules) !== rulesKey(rules);
  const sameSeats = last?.seats.map(isUsers).join() === game.seats.map(isUsers).join();
  // A settled round stays on the felt. Other seats clear it, and so do other rules, unless it was just played.
  const stays = live || (sameSeats && (!otherRules || talk.verdict));
  const shoe =
    game.table && last && (live || !otherRules)
      ? shoeViewOf(game.table.shoe, last)
      : shoeViewOf({ discards: [], cutAt: cutCardAt(rules) }, emptyTable(game, rules));
  return {
    view: last && stays ? last : emptyTable(game, rules),
    shoe,
    live,
    shuffling: !live && shoe.left <= shoe.cutAt,
    otherRules,
  };
}
