import { expect, test } from 'vitest';
import {
  clearTable,
  cutCardAt,
  cutCardIsOut,
  draw,
  isCard,
  newShoe,
  seededRandom,
  shuffled,
} from './index.ts';

const oneDeck = { decks: 1, penetration: 0.5 };

function take(from, count) {
  let shoe = from;
  const cards = Array.from({ length: count }, () => {
    const [card, rest] = draw(shoe);
    shoe = rest;
    return card;
  });
  return { cards, shoe };
}

test.each([1, 6, 8])('a shoe of %i decks holds each card that often', (decks) => {
  const { cards, discards } = newShoe({ decks, penetration: 0.75 }, 1);
  const kinds = [...new Set(cards)];
  expect(kinds.filter((card) => isCard(card) && card.length === 2)).toHaveLength(52);
  expect(kinds.map((kind) => cards.filter((card) => card === kind).length)).toEqual(Array(52).fill(decks));
  expect(discards).toEqual([]);
});

test('the seed decides the order, and a stored shoe deals on the same', () => {
  const shoe = newShoe(oneDeck, 7);
  expect(newShoe(oneDeck, 7)).toEqual(shoe);
  expect(newShoe(oneDeck, 8).cards).not.toEqual(shoe.cards);
  expect(take(JSON.parse(JSON.stringify(shoe)), 52).cards).toEqual(shoe.cards);
});

test.each([
  [6, 0.75, 78],
  [2, 0.6, 42],
  [1, 0.9, 5],
  [1, 0, 52],
])('%i decks dealt to %d leave %i cards behind the cut card', (decks, penetration, behind) => {
  expect(cutCardAt({ decks, penetration })).toBe(behind);
});

test('before the cut card, a round goes to the discards', () => {
  const first = take(newShoe(oneDeck, 1), 20);
  const second = take(clearTable(oneDeck, first.shoe, first.cards), 5);
  expect(cutCardIsOut(second.shoe)).toBe(false);
  expect(clearTable(oneDeck, second.shoe, second.cards)).toEqual({
    ...second.shoe,
    discards: [...first.cards, ...second.cards],
  });
});

test('past the cut card the round is dealt to its end, and then everything is shuffled', () => {
  const start = newShoe(oneDeck, 1);
  expect(cutCardIsOut(take(start, 26).shoe)).toBe(true);
  const { cards, shoe } = take(start, 30);
  expect(cards).toEqual(start.cards.slice(0, 30));
  const next = clearTable(oneDeck, shoe, cards);
  expect(next).toMatchObject({ discards: [], cutAt: 26 });
  expect(next.cards).not.toEqual(start.cards);
  expect(next.cards.toSorted()).toEqual(start.cards.toSorted());
});

test('with no penetration, every round is followed by a shuffle', () => {
  const rules = { decks: 2, penetration: 0 };
  const { cards, shoe } = take(newShoe(rules, 1), 4);
  expect(clearTable(rules, shoe, cards).cards).toHaveLength(104);
});

test('a shoe that runs out in a round is refilled from the discards, not from the table', () => {
  const rules = { decks: 1, penetration: 0.9 };
  const earlier = take(newShoe(rules, 1), 46);
  const { cards, shoe } = take(clearTable(rules, earlier.shoe, earlier.cards), 52);
  expect(cards.slice(0, 6)).toEqual(earlier.shoe.cards);
  expect(cards.slice(6)).not.toEqual(earlier.cards);
  expect(cards.slice(6).toSorted()).toEqual(earlier.cards.toSorted());
  expect(shoe.discards).toEqual([]);

  const barely = take(clearTable(rules, earlier.shoe, earlier.cards), 7);
  expect(clearTable(rules, barely.shoe, barely.cards).cards).toHaveLength(52);
});

test('with every card on the table, a spare deck finishes the round and is then put away', () => {
  const { cards, shoe } = take(newShoe(oneDeck, 1), 60);
  expect(cards.every(isCard)).toBe(true);
  expect(new Set(cards.slice(52)).size).toBe(8);
  expect(new Set(clearTable(oneDeck, shoe, cards).cards).size).toBe(52);
});

test('the seeds of a sitting step evenly by an odd amount, so none returns before all 2 ** 32 are used', () => {
  const steps = [0, 1, 2 ** 31, 2 ** 32 - 1].map((seed) => {
    const next = newShoe(oneDeck, seed).seed;
    expect(next).toBe(next >>> 0);
    return (next - seed) >>> 0;
  });
  expect(new Set(steps).size).toBe(1);
  expect(steps[0] % 2).toBe(1);
});

test('random numbers fill their range and no more, even the first from neighbouring seeds', () => {
  const firsts = (take) => Array.from({ length: 200 }, (_, seed) => take(seededRandom(seed)));
  expect(new Set(firsts((random) => random.below(3)))).toEqual(new Set([0, 1, 2]));
  expect(new Set(firsts((random) => Math.floor(4 * random.fraction())))).toEqual(new Set([0, 1, 2, 3]));
});

test('a shuffle can give every order, and leaves its input alone', () => {
  const [items, random] = [Object.freeze(['a', 'b', 'c']), seededRandom(1)];
  const orders = new Set(Array.from({ length: 100 }, () => shuffled(items, random).join('')));
  expect([...orders].sort()).toEqual(['abc', 'acb', 'bac', 'bca', 'cab', 'cba']);
});
