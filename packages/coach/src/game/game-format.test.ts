import { isSettled, moveEvent } from '@soft17/round';
import { MOVES } from '@soft17/rules';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { playStacked, roundOn, tableOf } from './fixtures/session.ts';
import { gameSchema } from './game-format.ts';
import { topUp } from './game.ts';
import { dealRound, makeMove } from './play.ts';
import { COMPUTER_PLACE, USER_PLACE } from './seats.ts';

const seats = [COMPUTER_PLACE, USER_PLACE];
const { game: open } = playStacked('classic', 'T 8 6 T 8 K 3', 'split', { seats });

function changed(change) {
  const game = structuredClone(open);
  change(game);
  return v.safeParse(gameSchema, game);
}

test('a game in mid-split is read back as it was', () => {
  expect(changed(() => {}).output).toEqual(open);
});

test.each([
  ['no seat for the user', (game) => game.seats.pop(), /one of them the user’s/],
  ['a stake that came from other money', (game) => (game.bankroll += 1), /another bankroll/],
  ['a card too many', (game) => game.table.shoe.cards.push('As'), /whole decks/],
  ['a stacked shoe', (game) => game.table.shoe.cards.fill('As'), /whole decks/],
  ['an illegal move', (game) => (game.table.record.moves += ' surrender'), /no surrender/],
  [
    'a round that waits for a card',
    (game) => (game.table.record.moves += ' hit'),
    /not waiting for the user/,
  ],
  ['a round that waits for a computer', (game) => (game.table.record.moves = ''), /not waiting for the user/],
  ['unknown rules', (game) => (game.table.record.rules = 'baccarat'), /must be one of classic/],
  [
    'a plot that runs backwards',
    (game) => game.review.trail.push({ ...game.review, trail: [] }),
    /out of order/,
  ],
])('%s is refused', (_, change, reason) => {
  expect(changed(change).issues[0].message).toMatch(reason);
});

const paths = (value, path = []) =>
  typeof value === 'object' && value
    ? [
        path,
        ...Object.keys(value)
          .slice(0, Array.isArray(value) ? 2 : undefined)
          .flatMap((key) => paths(value[key], [...path, key])),
      ]
    : [path];

test('whatever is accepted after any one field is damaged can be played on, and stored again', () => {
  const table = tableOf('classic');
  const damage = [undefined, null, -1, 0, 0.5, 100, 500_000, 1e300, NaN, '', 'K', [], {}];
  let accepted = 0;
  for (const path of paths(open).slice(1)) {
    for (const value of damage) {
      const read = changed(
        (game) => (path.slice(0, -1).reduce((part, key) => part[key], game)[path.at(-1)] = value),
      );
      if (!read.success) continue;
      accepted++;
      let game = read.output;
      while (game.table && !isSettled(roundOn(game).snapshot)) {
        const { snapshot } = roundOn(game);
        game = makeMove(
          game,
          table,
          MOVES.find((move) => snapshot.can(moveEvent(move))),
          undefined,
          0,
        ).game;
      }
      if (game.bankroll < 100) game = topUp(game, 0).game;
      game = dealRound(
        game,
        table,
        game.seats.map(({ bet, ownFunds }) => (ownFunds === undefined ? 100 : bet)),
        1,
        0,
      ).game;
      expect(v.safeParse(gameSchema, game).issues, `${path.join('.')} = ${value}`).toBeUndefined();
    }
  }
  expect(accepted).toBeGreaterThan(50);
}, 60_000);
