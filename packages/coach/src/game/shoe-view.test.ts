import { expect, test } from 'vitest';
import { playStacked, tableOf } from './fixtures/session.ts';
import { dealRound } from './play.ts';
import { COMPUTER_PLACE, USER_PLACE } from './seats.ts';
import { shoeViewOf } from './shoe-view.ts';

test('the count follows the face-up cards, other seats’ included, and the hole card once it is turned', () => {
  const seats = [COMPUTER_PLACE, USER_PLACE];
  const { game, frames } = playStacked('classic', '2 3 4 T 5 K 6', 'stand', { seats });
  const seen = frames
    .map(({ view }) => shoeViewOf(game.table.shoe, view))
    .map(({ left, running }) => `${left}: ${running}`);
  // The hole card leaves the shoe at 302, and counts only when it is turned.
  expect([...new Set(seen)]).toEqual([
    '308: 0',
    '307: 1',
    '306: 2',
    '305: 3',
    '304: 2',
    '303: 3',
    '302: 3',
    '302: 2',
    '301: 3',
  ]);
});

test('the hole card is one of the unseen cards that the true count divides by', () => {
  const { view } = playStacked('single-deck', '2 3 4 5');
  const discards = '7 7 7 7 8 8 8 8 9 9 9'.split(' ');
  // 39 unseen cards are judged as one deck, and 38 as half of one.
  expect(shoeViewOf({ discards: discards.slice(1), cutAt: 26 }, view)).toMatchObject({
    left: 38,
    running: 3,
    trueCount: 3,
  });
  expect(shoeViewOf({ discards, cutAt: 26 }, view)).toMatchObject({ left: 37, running: 3, trueCount: 6 });
});

test('the count carries to the next round, and starts again at the shuffle', () => {
  const countAtNextDeal = (penetration) => {
    const rules = { base: 'classic', penetration };
    const { game } = playStacked(rules, 'A 9 K Q');
    const next = dealRound(game, tableOf(rules), [1000], 1, 0);
    return shoeViewOf(next.game.table.shoe, next.frames[0].view);
  };
  expect(countAtNextDeal(0.75)).toMatchObject({ running: -3, discards: 8 });
  expect(countAtNextDeal(0.025)).toMatchObject({ running: 0, discards: 0, left: 312 });
});
