import { isSettled, moveEvent, replay, viewOf } from '@soft17/round';
import { MOVES, PRESET_IDS, seededRandom } from '@soft17/rules';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { playStacked, roundOn, tableOf } from './fixtures/session.ts';
import { stackedGame } from './fixtures/stacked.ts';
import { cardsIn, framesOf } from './frames.ts';
import { gameSchema, historyEntrySchema } from './game-format.ts';
import { gameAfter, reseat, restartReview, topUp } from './game.ts';
import { dealRound, makeMove } from './play.ts';
import { COMPUTER_PLACE as COMPUTER, USER_PLACE as YOU } from './seats.ts';

const classic = tableOf('classic');
const HOUR = 3_600_000;

test('the bankroll and the history change only when the round is settled', () => {
  const open = playStacked('classic', '5 6 6 T T 9');
  expect([open.game.bankroll, open.view.bankroll, open.entry]).toEqual([100_000, 99_000, undefined]);
  const { game, entry } = playStacked('classic', '5 6 6 T T 9', 'double');
  expect([game.bankroll, game.rounds, entry.net, entry.round.number]).toEqual([102_000, 1, 2000, 1]);
});

test('computer seats follow the formula in their turn, with their own money', () => {
  const seats = [COMPUTER, YOU, COMPUTER];
  const cards = '5 T T  6  6 9 3  T  9  2';
  expect(playStacked('classic', cards, '', { seats }).game.table.record.moves).toBe('double');
  const { game, entry } = playStacked('classic', cards, 'stand', { seats });
  expect(entry.round.record.moves).toBe('double stand stand');
  expect([game.bankroll, ...game.seats.map((seat) => seat.ownFunds)]).toEqual([
    101_000,
    102_000,
    undefined,
    99_000,
  ]);
  expect(game.review).toMatchObject({ staked: 1000, net: 1000 });
});

test('a computer declines insurance, and buys more chips when it cannot bet', () => {
  const { view, game } = playStacked('vegas', 'T T A T T 9', '', {
    seats: [{ bet: 1000, ownFunds: 500 }, YOU],
  });
  expect([game.table.record.moves, view.seats[0].ownFunds, view.turn.seat]).toEqual(['decline', 99_500, 1]);
});

test('a mark is priced by the bet of the seat that moved', () => {
  const { game } = playStacked('classic', 'T T T T 6 9', 'stand', { seats: [YOU, { bet: 5000 }] });
  const done = makeMove(game, classic, 'stand', { advised: 'hit', cost: 0.01 }, 0);
  expect(done.entry.round.marks).toEqual([{ event: 8, advised: 'hit', cost: 0.01, bet: 5000 }]);
  expect(roundOn(done.game).events[8]).toEqual({ type: 'STAND' });
  expect(done.game.review.mistakes).toBe(-50);
});

test('nothing but its own moves, under its own rules, can end an open round', () => {
  const { game } = playStacked('classic', 'T T 6 T', '', { bankroll: 5000 });
  expect(() => dealRound(game, classic, [1000], 1, 0)).toThrow('Finish this round first');
  expect(() => dealRound(game, tableOf('vegas'), [1000], 1, 0)).toThrow('Finish this round first');
  expect(() => reseat(game, [YOU, YOU])).toThrow('Finish this round first');
  expect(() => topUp(game, 0)).toThrow('Finish this round first');
  expect(() => restartReview(game)).toThrow('Finish this round first');
  expect(() => makeMove(game, tableOf('vegas-s17'), 'surrender', undefined, 0)).toThrow('its own rules');
});

test('a settled round takes no move, and bets must be covered together', () => {
  expect(() => makeMove(stackedGame('classic', ''), classic, 'hit', undefined, 0)).toThrow('No hand');
  const game = stackedGame('classic', '', { seats: [YOU, YOU], bankroll: 1500 });
  expect(() => dealRound(game, classic, [1000, 1000], 1, 0)).toThrow('more than the $15 in hand');
});

test('a table keeps a seat for the user, and a top-up is a line of the history', () => {
  const game = { ...gameAfter([]), bankroll: 50 };
  expect(() => reseat(game, [COMPUTER])).toThrow('at least one');
  expect(() => reseat(game, Array(8).fill(YOU))).toThrow('up to 7');
  expect(topUp(game, 5)).toMatchObject({ game: { bankroll: 100_000 }, entry: { at: 5, net: 99_950 } });
  expect(() => topUp(gameAfter([]), 5)).toThrow('full already');
});

test('the shoe carries on between rounds, and other rules bring a new one', () => {
  const { game } = playStacked('classic', 'A 5 K 5');
  const next = dealRound(game, classic, [1000], 7, 0).game;
  expect(cardsIn(roundOn(next).events)).toEqual(game.table.shoe.cards.slice(0, 4));
  expect(next.table.shoe.discards).toHaveLength(8);
  const moved = dealRound(game, tableOf('single-deck'), [1000], 7, 0).game;
  expect([moved.table.shoe.cards.length, moved.table.shoe.discards]).toEqual([48, []]);
});

test('a long break begins a new session', () => {
  const { game } = playStacked('classic', 'A 5 K 5 A 5 K 5');
  expect(dealRound(game, classic, [1000], 1, 5 * HOUR).game.review).toMatchObject({
    rounds: 2,
    start: 100_000,
  });
  expect(dealRound(game, classic, [1000], 1, 7 * HOUR).game.review).toMatchObject({
    rounds: 1,
    start: 101_500,
  });
});

test('no frame holds the hole card before it is turned, and a replay has the frames that were played', () => {
  const { frames, round } = playStacked('classic', '8s 6s 8d Kh 3s 9s Ts 2d', 'split hit stand stand');
  for (const { view } of frames) expect(JSON.stringify(view).includes('Kh')).toBe(view.dealer.length > 1);
  expect(framesOf(round)).toEqual(frames);
  expect([...new Set(frames.map(({ event }) => event))]).toEqual([...round.events.keys()]);
});

// The last table runs out of cards in mid-round again and again.
test.each([...PRESET_IDS, { base: 'single-deck', penetration: 0.9 }])(
  'random play at %j, stored and read back at every step, loses no card and no cent',
  (input) => {
    const [table, random, history] = [tableOf(input), seededRandom(17), []];
    const seats = typeof input === 'string' ? [COMPUTER, YOU, YOU] : [...Array(6).fill(COMPUTER), YOU];
    let game = { ...gameAfter([]), seats };
    const store = (step) => {
      game = v.parse(gameSchema, JSON.parse(JSON.stringify(step.game)));
      if (step.entry) history.push(v.parse(historyEntrySchema, step.entry));
    };
    while (game.rounds < 15) {
      if (game.bankroll < 40_000) store(topUp(game, 0));
      const bets = seats.map(({ ownFunds }) => (ownFunds ? 1000 : 100 * (1 + random.below(199))));
      store(dealRound(game, table, bets, random.below(2 ** 32), 0));
      for (let { snapshot } = roundOn(game); !isSettled(snapshot); { snapshot } = roundOn(game)) {
        const legal = MOVES.filter((move) => snapshot.can(moveEvent(move)));
        store(makeMove(game, table, legal[random.below(legal.length)], undefined, 0));
      }
      expect(viewOf(roundOn(game).snapshot).bankroll).toBe(game.bankroll);
    }
    expect(gameAfter(history)).toMatchObject({ bankroll: game.bankroll, rounds: 15 });
    for (const { net, round } of history.filter(({ round }) => round)) {
      const own = replay(round.record).net.filter((_, seat) => seats[seat] === YOU);
      expect(own.reduce((sum, units) => sum + Math.round(units * 100), 0)).toBe(net);
    }
  },
  60_000,
);
