import { type Card, RANKS, SUITS } from './card.ts';
import { seededRandom, shuffled } from './random.ts';
import type { Rules } from './rules.ts';

/** A physical shoe, as plain data that can be stored. Cards in neither list are on the table. */
export interface Shoe {
  /** The cards still to come, the next one first. */
  readonly cards: readonly Card[];
  readonly discards: readonly Card[];
  /** Once no more than this many cards are left, the cut card is out and a shuffle follows the round. */
  readonly cutAt: number;
  /** Seeds the next shuffle. */
  readonly seed: number;
}

type ShoeRules = Pick<Rules, 'decks' | 'penetration'>;

const DECK = SUITS.flatMap((suit) => RANKS.map((rank): Card => `${rank}${suit}`));

export const DECK_SIZE = DECK.length;

/** How many cards lie behind the cut card. */
export const cutCardAt = ({ decks, penetration }: ShoeRules): number =>
  decks * DECK_SIZE - Math.round(decks * DECK_SIZE * penetration);

// An odd step visits every 32-bit seed before it repeats one. Seeds drawn at random would fall into a short cycle.
const SEED_STEP = 0x9e3779b9;

const shuffle = (cards: readonly Card[], cutAt: number, seed: number): Shoe => ({
  cards: shuffled(cards, seededRandom(seed)),
  discards: [],
  cutAt,
  seed: (seed + SEED_STEP) >>> 0,
});

export const newShoe = (rules: ShoeRules, seed: number): Shoe =>
  shuffle(Array.from({ length: rules.decks }, () => DECK).flat(), cutCardAt(rules), seed);

/**
 * Takes the next card. An empty shoe is refilled from the discards, and shuffled whole after the round. If
 * there are no discards either, because seven seats hold a whole deck, a spare deck finishes the round.
 */
export function draw(shoe: Shoe): [card: Card, rest: Shoe] {
  if (shoe.cards.length === 0) {
    const refill = shoe.discards.length ? shoe.discards : DECK;
    return draw(shuffle(refill, refill.length, shoe.seed));
  }
  return [shoe.cards[0], { ...shoe, cards: shoe.cards.slice(1) }];
}

export const cutCardIsOut = (shoe: Shoe): boolean => shoe.cards.length <= shoe.cutAt;

/** Ends a round: the cards on the table go to the discards or, past the cut card, everything is shuffled. */
export const clearTable = (rules: ShoeRules, shoe: Shoe, table: readonly Card[]): Shoe =>
  cutCardIsOut(shoe) ? newShoe(rules, shoe.seed) : { ...shoe, discards: [...shoe.discards, ...table] };
