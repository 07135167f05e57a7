import {
  ACE,
  addCard,
  dealerHits,
  EMPTY_HAND,
  hardTotal,
  isBlackjack,
  type Rules,
  TEN,
  total,
} from '@soft17/rules';
import { LOWEST_FINAL } from './payback.ts';
import { cardSets, MOST_POINTS, NO_CARDS, ROW } from './sets.ts';

/** The totals that a dealer can stand on: 17 to 21. */
export const FINALS = 5;
/** More cards than any dealer draws. */
export const DRAW_LIMIT = 18;

/**
 * The dealer's chance of each final total as a sum of terms, laid out for `dealerEndings` to work through. A term is
 * a set of cards still to be accounted for, the number of cards in the whole draw, and the total it ends on.
 * Terms are ordered by their highest card. Those with nothing but aces come in fives, one for each total.
 */
export interface Draws {
  /** For a whole draw, the number of orders in which the dealer can take its cards. Otherwise 0. */
  readonly orders: Float64Array;
  /** How many of its highest card the term has. */
  readonly copies: Uint8Array;
  readonly cards: Uint8Array;
  /** The term that is left once those copies are accounted for. */
  readonly rest: Uint16Array;
  /** At `value`: the number of terms that have no higher card. */
  readonly upTo: Uint16Array;
  /** No draw has more cards, whether it stands or busts. */
  readonly longest: number;
}

/** At `set`: in how many orders the dealer draws these cards and stands. A blackjack does not count. */
function standingSets(rules: Rules, up: number): { set: number; orders: number; final: number }[] {
  const { next, upTo } = cardSets();
  const orders = new Float64Array(upTo[MOST_POINTS - up]);
  const hands = new Uint16Array(orders.length);
  const standing = [];
  orders[NO_CARDS] = 1;
  hands[NO_CARDS] = addCard(EMPTY_HAND, up);
  for (let set = 0; set < orders.length; set++) {
    const hand = hands[set];
    if (orders[set] === 0 || isBlackjack(hand)) continue;
    if (!dealerHits(rules, hand)) {
      standing.push({ set, orders: orders[set], final: total(hand) - LOWEST_FINAL });
      continue;
    }
    for (let value = Math.min(TEN, MOST_POINTS - hardTotal(hand)); value > 0; value--) {
      orders[next[set * ROW + value]] += orders[set];
      hands[next[set * ROW + value]] = addCard(hand, value);
    }
  }
  return standing;
}

// A term's key sorts it into place: highest card, set, number of cards, total.
const keyOf = (highest: number, set: number, cards: number, final: number): number =>
  (highest << 20) | (set << 8) | (cards << 3) | final;

function listDraws(rules: Rules, up: number): Draws {
  const { held, highest, withoutHighest } = cardSets();
  const rests = new Map<number, number>();
  const addTerm = (set: number, cards: number, final: number): number => {
    const top = highest[set];
    const key = keyOf(top, set, cards, final);
    if (rests.has(key)) return key;
    if (top <= ACE) {
      for (let other = 0; other < FINALS; other++) rests.set(key - final + other, key);
      return key;
    }
    let rest = set;
    while (highest[rest] === top) rest = withoutHighest[rest];
    rests.set(key, addTerm(rest, cards, final));
    return key;
  };
  const standing = standingSets(rules, up);
  const wholeDraws = standing.map(({ set, final }) => addTerm(set, held[set * ROW], final));

  const keys = new Int32Array(rests.keys()).sort();
  const terms = new Map<number | undefined, number>();
  const draws = {
    orders: new Float64Array(keys.length),
    copies: new Uint8Array(keys.length),
    cards: new Uint8Array(keys.length),
    rest: new Uint16Array(keys.length),
    upTo: new Uint16Array(ROW),
    // Any hand that a card can bust, another card would have made stand.
    longest: Math.max(...standing.map(({ set }) => held[set * ROW])),
  };
  keys.forEach((key, term) => {
    const set = (key >> 8) & 0xfff;
    terms.set(key, term);
    draws.copies[term] = held[set * ROW + Math.max(ACE, highest[set])];
    draws.cards[term] = (key >> 3) & 0x1f;
    draws.rest[term] = terms.get(rests.get(key)) ?? term;
    draws.upTo[highest[set]] = term + 1;
  });
  for (let value = ACE; value <= TEN; value++) draws.upTo[value] ||= draws.upTo[value - 1];
  wholeDraws.forEach((key, at) => (draws.orders[terms.get(key) ?? 0] = standing[at].orders));
  return draws;
}

const listed: Partial<Record<Rules['dealer'], Draws[]>> = {};

/** Depends on the dealer's rule alone, so it is listed once and kept. */
export const drawsOf = (rules: Rules, up: number): Draws =>
  ((listed[rules.dealer] ??= [])[up] ??= listDraws(rules, up));
