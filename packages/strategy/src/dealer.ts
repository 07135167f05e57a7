import { ACE, type Rules, TEN, threatensBlackjack } from '@soft17/rules';
import { cardCount, type Counts } from './counts.ts';
import { DRAW_LIMIT, type Draws, drawsOf, FINALS } from './draws.ts';
import { MOST_POINTS, ROW } from './sets.ts';

/*
 * The chance of one draw by the dealer is a product with a factor for each value, which depends only on how
 * many cards of that value are gone, over a divisor that depends only on how many are gone in all. So the
 * factors are applied a value at a time, from tens down to aces. After each value, terms that now look alike
 * are merged, and the shorter list is kept for every other hand that has the same high cards.
 */

/** A dealer with an upcard and a shoe. */
export interface Dealer {
  readonly draws: Draws;
  /** By value, the cards in the shoe; at 0, their sum. */
  readonly left: Int32Array;
  /** The value that completes a blackjack, or 0 if none can. */
  readonly hole: number;
}

/** The shoe is without the upcard. */
export const dealerOf = (rules: Rules, up: number, shoe: Counts): Dealer => ({
  draws: drawsOf(rules, up),
  left: Int32Array.of(cardCount(shoe), ...shoe),
  hole: threatensBlackjack(up) ? ACE + TEN - up : 0,
});

/** The most pair cards besides a hand's own that a calculation takes out of the shoe. */
const MOST_OTHERS = 5;
const mostGone = (value: number): number => ((MOST_POINTS / value) | 0) + MOST_OTHERS;

const SUMS_ROOM = 1 << 21;
const NODES_ROOM = 1 << 18;
const TERMS_ROOM = 1 << 12;

/** Sets `gone * DRAW_LIMIT + drawn` to the number of ways to draw that many in order from `count` less `gone`. */
function fillOrderedDraws(table: Float64Array, count: number): void {
  for (let at = 0; at < table.length; at++) {
    const drawn = at % DRAW_LIMIT;
    const gone = (at - drawn) / DRAW_LIMIT;
    table[at] = drawn ? table[at - 1] * Math.max(0, count - gone - drawn + 1) : 1;
  }
}

/** Works for one dealer at a time. Its arrays never change identity, which lets the compiler treat them as constants. */
function createCalculator(): typeof dealerEndings {
  const sums = new Float64Array(SUMS_ROOM);
  // A tree. A node holds where its list is in `sums`, then a child for each number of the next value that is gone.
  const nodes = new Int32Array(NODES_ROOM);
  const copies = new Uint8Array(TERMS_ROOM);
  const cards = new Uint8Array(TERMS_ROOM);
  const rest = new Uint16Array(TERMS_ROOM);
  const upTo = new Uint16Array(ROW);
  const factors = new Float64Array(MOST_POINTS);
  const aceFactors = new Float64Array((mostGone(ACE) + 1) * DRAW_LIMIT);
  const perDraw = new Float64Array(aceFactors.length);
  const endings = new Float64Array(FINALS + 1);
  let current: Dealer | undefined;
  let sumsUsed = 0;
  let nodesUsed = 0;

  function startAfresh(dealer: Dealer): void {
    const { draws, left } = (current = dealer);
    copies.set(draws.copies);
    cards.set(draws.cards);
    rest.set(draws.rest);
    upTo.set(draws.upTo);
    sums.set(draws.orders);
    nodes.fill(0, 0, nodesUsed);
    fillOrderedDraws(aceFactors, left[ACE]);
    fillOrderedDraws(perDraw, left[0]);
    for (let at = 0; at < perDraw.length; at++) perDraw[at] &&= 1 / perDraw[at];
    sumsUsed = draws.orders.length;
    nodesUsed = 0;
    addNode(0, TEN);
  }

  function addNode(list: number, nextValue: number): number {
    const node = nodesUsed;
    nodesUsed += mostGone(nextValue) + 2;
    nodes[node] = list;
    return node;
  }

  /** Accounts for one value, of which `left` remain, in the list at `from`. Returns where the shorter list is. */
  function applyValue(from: number, value: number, left: number): number {
    factors[0] = 1;
    for (let drawn = 1; drawn * value < MOST_POINTS; drawn++)
      factors[drawn] = factors[drawn - 1] * (left - drawn + 1);
    const to = sumsUsed;
    const kept = upTo[value - 1];
    sumsUsed += kept;
    sums.copyWithin(to, from, from + kept);
    for (let term = kept, end = upTo[value]; term < end; term++) {
      sums[to + rest[term]] += sums[from + term] * factors[copies[term]];
    }
    return to;
  }

  /** Accounts for the aces and the divisor, which leaves the five chances. Returns where they are. */
  function applyAces(from: number, acesGone: number, allGone: number): number {
    const aceRow = acesGone * DRAW_LIMIT;
    const allRow = allGone * DRAW_LIMIT;
    let on17 = 0;
    let on18 = 0;
    let on19 = 0;
    let on20 = 0;
    let on21 = 0;
    for (let term = 0, end = upTo[ACE]; term < end; term += FINALS) {
      const factor = aceFactors[aceRow + copies[term]] * perDraw[allRow + cards[term]];
      const at = from + term;
      on17 += factor * sums[at];
      on18 += factor * sums[at + 1];
      on19 += factor * sums[at + 2];
      on20 += factor * sums[at + 3];
      on21 += factor * sums[at + 4];
    }
    const to = sumsUsed;
    sumsUsed += FINALS;
    sums[to] = on17;
    sums[to + 1] = on18;
    sums[to + 2] = on19;
    sums[to + 3] = on20;
    sums[to + 4] = on21;
    return to;
  }

  return (dealer, gone) => {
    const { left, hole } = dealer;
    const full = sumsUsed > SUMS_ROOM - TEN * TERMS_ROOM || nodesUsed > NODES_ROOM - TEN * MOST_POINTS;
    if (dealer !== current || full) startAfresh(dealer);
    let node = 0;
    for (let value = TEN; value > ACE; value--) {
      const link = node + 1 + gone[value];
      node = nodes[link] ||= addNode(applyValue(nodes[node], value, left[value] - gone[value]), value - 1);
    }
    const at = (nodes[node + 1 + gone[ACE]] ||= applyAces(nodes[node], gone[ACE], gone[0]));
    let bust = hole ? 1 - (left[hole] - gone[hole]) / (left[0] - gone[0]) : 1;
    for (let final = 0; final < FINALS; final++) bust -= endings[final] = sums[at + final];
    endings[FINALS] = bust;
    return endings;
  };
}

let calculator: typeof dealerEndings | undefined;

/**
 * The dealer's chances of ending on 17 to 21 and then of busting; the rest is blackjack. Out of the shoe are
 * `gone[value]` cards of each value, `gone[0]` in all. The next call overwrites the result.
 */
export function dealerEndings(dealer: Dealer, gone: Uint8Array): Float64Array {
  return (calculator ??= createCalculator())(dealer, gone);
}
