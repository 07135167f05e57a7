// The stored game and its history. Whatever passes `gameSchema` can be played on.
import { isSettled, parseRecord, type RoundRecord } from '@soft17/round';
import { type Card, InputError, isCard, MOVES, newShoe, parsedBy, UNIT } from '@soft17/rules';
import * as v from 'valibot';
import { MAX_BET, MIN_BET } from './bet.ts';
import { cardsIn, roundOf } from './frames.ts';
import { type Game, type HistoryEntry, MAX_BANKROLL, seatsAreValid } from './game.ts';
import { seatToAct } from './play.ts';
import { LONGEST_TRAIL } from './review.ts';
import { isUsers } from './seats.ts';

const LAST_DATE = 8.64e15;

const between = (least: number, most: number) => v.pipe(v.number(), v.minValue(least), v.maxValue(most));
const whole = (least: number, most: number) => v.pipe(between(least, most), v.integer());

const count = whole(0, MAX_BANKROLL);
const net = whole(-MAX_BANKROLL, MAX_BANKROLL);
const bet = v.pipe(between(MIN_BET, MAX_BET), v.multipleOf(UNIT));
const time = between(0, LAST_DATE);
const cards = v.array(v.custom<Card>(isCard, 'is not a card'));

const record = v.pipe(
  v.object({
    rules: v.unknown(),
    bankroll: between(0, MAX_BANKROLL / UNIT),
    bets: v.array(whole(MIN_BET / UNIT, MAX_BET / UNIT)),
    cards: v.string(),
    moves: v.string(),
    ownFunds: v.optional(v.array(v.nullable(between(0, MAX_BANKROLL / UNIT)))),
  }),
  parsedBy((record) => {
    parseRecord(record);
    return record as RoundRecord;
  }),
);

const marks = v.array(v.object({ event: count, advised: v.picklist(MOVES), cost: between(0, 20), bet }));

const standing = {
  rounds: count,
  net,
  edge: between(-MAX_BANKROLL, MAX_BANKROLL),
  mistakes: between(-MAX_BANKROLL, 0),
};

const review = v.pipe(
  v.object({
    ...standing,
    start: count,
    at: time,
    staked: count,
    decisions: count,
    right: count,
    unlucky: count,
    lucky: count,
    trail: v.pipe(v.array(v.object(standing)), v.maxLength(LONGEST_TRAIL)),
  }),
  v.check(
    ({ trail, rounds }) =>
      trail.every((point, at) => point.rounds > (trail[at - 1]?.rounds ?? 0) && point.rounds <= rounds),
    'has rounds out of order',
  ),
);

/** The round on the table must be one that `dealRound` and `makeMove` could have left there. */
function requirePlayable(game: Game): Game {
  if (!game.table) return game;
  const { rules, bankroll, events, snapshot } = roundOf(game.table.record);
  if (!isSettled(snapshot)) {
    const seat = seatToAct(snapshot);
    if (!seat || !isUsers(seat) || snapshot.hasTag('needsCard')) {
      throw new InputError('the open round is not waiting for the user');
    }
    if (bankroll !== game.bankroll) throw new InputError('the open round began with another bankroll');
  }
  const { shoe } = game.table;
  const onTable = cardsIn(events);
  const own = newShoe(rules, 0).cards;
  // A round that takes every card of the shoe is finished with a spare deck.
  const spare = onTable.length > own.length ? newShoe({ ...rules, decks: 1 }, 0).cards : [];
  if ([...shoe.cards, ...shoe.discards, ...onTable].sort().join() !== [...own, ...spare].sort().join()) {
    throw new InputError('the shoe, the discards and the table do not make up whole decks');
  }
  return game;
}

export const gameSchema: v.GenericSchema<unknown, Game> = v.pipe(
  v.object({
    bankroll: count,
    seats: v.pipe(
      v.array(v.object({ bet, ownFunds: v.optional(count) })),
      v.check((seats) => seatsAreValid(seats), 'must be up to seven, one of them the user’s'),
    ),
    table: v.optional(
      v.object({
        record,
        marks,
        shoe: v.object({ cards, discards: cards, cutAt: count, seed: whole(0, 2 ** 32 - 1) }),
      }),
    ),
    rounds: count,
    review,
  }),
  parsedBy((game) => requirePlayable(game)),
);

/** A round of the history is read here, but played only when it is shown, so that a long history opens quickly. */
export const historyEntrySchema: v.GenericSchema<unknown, HistoryEntry> = v.object({
  at: time,
  net,
  round: v.optional(v.object({ number: count, record, marks })),
});
