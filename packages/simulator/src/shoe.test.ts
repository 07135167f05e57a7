import { hiLo, parseRules, trueCount } from '@soft17/rules';
import { expect, test } from 'vitest';
import { Shoe } from './shoe.ts';

const shoeOf = (decks, penetration, seed = 1, stream = 0) =>
  Shoe.shuffled(parseRules({ base: 'vegas', decks, penetration }), seed, stream);
const deal = (shoe, count) => Array.from({ length: count }, () => shoe.draw());
const sorted = (ranks) => ranks.toSorted((a, b) => a - b);
const decks = (count) => sorted(Array.from({ length: 52 * count }, (_, at) => (at % 13) + 1));

test.each([1, 6, 8])('a shoe of %i decks deals each of its cards once, shuffle after shuffle', (count) => {
  const shoe = shoeOf(count, 0.75);
  const first = deal(shoe, 52 * count);
  shoe.endRound();
  const second = deal(shoe, 52 * count);
  expect([sorted(first), sorted(second)]).toEqual([decks(count), decks(count)]);
  expect(second).not.toEqual(first);
});

test('the cards depend on the seed and the stream, and on nothing else', () => {
  const cards = (seed, stream) => deal(shoeOf(6, 0.75, seed, stream), 30).join();
  expect(cards(7, 3)).toBe(cards(7, 3));
  expect(new Set([cards(7, 3), cards(3, 7), cards(7, 4), cards(0, 0), cards(2 ** 32 - 1, 0)]).size).toBe(5);
});

test('every rank is equally likely in every place of a first shuffle', () => {
  const shuffles = 13_000;
  const times = new Array(52 * 13).fill(0);
  for (let stream = 0; stream < shuffles; stream++) {
    deal(shoeOf(1, 0.5, 1, stream), 52).forEach((rank, place) => times[place * 13 + rank - 1]++);
  }
  const chiSquared = times.reduce((sum, seen) => sum + (seen - 1000) ** 2 / 1000, 0);
  // Its mean is 52 × 12 and its standard deviation about 35.
  expect(Math.abs(chiSquared - 624)).toBeLessThan(4 * 35);
});

test.each([
  { why: 'a round that ends short of the cut card keeps the shoe', penetration: 0.5, cards: 25, dealt: 25 },
  { why: 'a round that reaches the cut card is the last', penetration: 0.5, cards: 26, dealt: 0 },
  { why: 'penetration 0 shuffles every round', penetration: 0, cards: 4, dealt: 0 },
])('$why', ({ penetration, cards, dealt }) => {
  const shoe = shoeOf(1, penetration);
  deal(shoe, cards);
  shoe.endRound();
  expect(shoe.dealt).toBe(dealt);
});

test('a shoe that runs out is refilled from the discards, not the table, and shuffled after the round', () => {
  const shoe = shoeOf(1, 0.9);
  const discards = deal(shoe, 46);
  shoe.endRound();
  deal(shoe, 6);
  expect(sorted(deal(shoe, 46))).toEqual(sorted(discards));

  shoe.endRound();
  deal(shoe, 46);
  shoe.endRound();
  const table = deal(shoe, 7);
  const running = table.reduce((count, rank) => count + hiLo(rank), 0);
  expect(shoe.trueCount(0)).toBe(trueCount(running, 45));
  shoe.endRound();
  expect(shoe.dealt).toBe(0);
});

test('the count leaves out the card that is face down, and starts again at the shuffle', () => {
  const shoe = Shoe.stacked([2, 3, 4, 13, ...new Array(51).fill(8)]);
  deal(shoe, 4);
  expect([shoe.trueCount(13), shoe.trueCount(0)]).toEqual([3, 2]);
  shoe.shuffle();
  expect(shoe.trueCount(0)).toBe(0);
});
