import { newShoe, seededRandom, shuffled } from '@soft17/rules';
import { describe, expect, test } from 'vitest';
import { biasOf, countingSeeds, isFair, oneSitting } from './fair-shoe.ts';

const SHUFFLES = 30_000;
const deck = newShoe({ decks: 1, penetration: 0 }, 0).cards.toSorted();

/** Swaps each place, from the last down, with the one that `choose` names. */
function swapping(choose) {
  const random = seededRandom(1);
  return () => {
    const order = [...deck];
    for (let last = order.length - 1; last > 0; last--) {
      const chosen = choose(random, last);
      [order[last], order[chosen]] = [order[chosen], order[last]];
    }
    return order;
  };
}

function onlyCutting() {
  const random = seededRandom(1);
  return () => {
    const cut = random.below(deck.length);
    return [...deck.slice(cut), ...deck.slice(0, cut)];
  };
}

function fewSeeds() {
  let seed = 0;
  return () => shuffled(deck, seededRandom(seed++ % 10_000));
}

describe('a shuffle', { timeout: 60_000 }, () => {
  test.each([
    ['through one sitting', oneSitting(1)],
    ['from seeds that count up', countingSeeds(1)],
  ])('is fair %s', (_, shuffles) => {
    expect(biasOf(shuffles, SHUFFLES)).toSatisfy(isFair);
  });

  test.each([
    ['swaps with any place', swapping((random) => random.below(deck.length))],
    ['never leaves a card in place', swapping((random, last) => random.below(last))],
    ['takes a byte modulo the places left', swapping((random, last) => random.below(256) % (last + 1))],
    ['only cuts the deck', onlyCutting()],
    ['repeats after 10,000 shoes', fewSeeds()],
  ])('is biased if it %s', (_, shuffles) => {
    expect(biasOf(shuffles, SHUFFLES)).not.toSatisfy(isFair);
  });
});
