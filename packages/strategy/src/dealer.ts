import { ACE, type Rules, TEN, threatensBlackjack } from '@soft17/rules';
import { cardCount, type Counts, mostOfAValue } from './counts.ts';
import { DRAW_LIMIT, type Draws, drawsOf, FINALS } from './draws.ts';
import { cardSets, MOST_POINTS, ROW } from './sets.ts';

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

/** At `count * DRAW_LIMIT + drawn`: the number of ways to draw that many in order from `count` cards. */
function orderedDraws(mostCards: number): Float64Array {
  const table = new Float64Array((mostCards + 1) * DRAW_LIMIT);
  for (let count = 0; count <= mostCards; count++) {
    table[count * DRAW_LIMIT] = 1;
    for (let drawn = 1; drawn < DRAW_LIMIT && drawn <= count; drawn++) {
      table[count * DRAW_LIMIT + drawn] = count * table[(count - 1) * DRAW_LIMIT + drawn - 1];
    }
  }
  return table;
}

/** Works for one dealer at a time. Its arrays never change identity, which lets the compiler treat them as constants. */
function createCalculator(): typeof dealerEndings {
  const sums = new Float64Array(SUMS_ROOM);
  // A tree. A node holds where its list is in `sums`, then a child for each number of the next value that is gone.
  const nodes = new Int32Array(NODES_ROOM);
  const copies = new Uint8Array(TERMS_ROOM);
  const cards = new Uint8Array(TERMS_ROOM);
  const rest = new Uint16Array(TERMS_ROOM);
  const shoe = new Int32Array(ROW);
  const { held } = cardSets();
  const upTo = new Uint16Array(ROW);
  const factors = orderedDraws(mostOfAValue());
  // At `gone * DRAW_LIMIT + drawn`: one over the divisor.
  const perDraw = new Float64Array((mostGone(ACE) + 1) * DRAW_LIMIT);
  const endings = new Float64Array(FINALS + 1);
  let current: Dealer | undefined;
  let sumsUsed = 0;
  let nodesUsed = 0;

  function startAfresh(dealer: Dealer): void {
    const { draws, left } = (current = dealer);
    copies.set(draws.copies);
    cards.set(draws.cards);
    rest.set(draws.rest);
    shoe.set(left);
    upTo.set(draws.upTo);
    sums.set(draws.orders);
    nodes.fill(0, 0, nodesUsed);
    for (let at = 0; at < perDraw.length; at++) {
      const drawn = at % DRAW_LIMIT;
      const cardsBefore = left[0] - (at - drawn) / DRAW_LIMIT - drawn + 1;
      perDraw[at] = drawn === 0 ? 1 : cardsBefore > 0 ? perDraw[at - 1] / cardsBefore : 0;
    }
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
    const row = left * DRAW_LIMIT;
    const to = sumsUsed;
    const kept = upTo[value - 1];
    sumsUsed += kept;
    sums.copyWithin(to, from, from + kept);
    for (let term = kept, end = upTo[value]; term < end; term++) {
      sums[to + rest[term]] += sums[from + term] * factors[row + copies[term]];
    }
    return to;
  }

  /** Accounts for the aces and the divisor, which leaves the five chances. Returns where they are. */
  function applyAces(from: number, acesLeft: number, allGone: number): number {
    const aceRow = acesLeft * DRAW_LIMIT;
    const allRow = allGone * DRAW_LIMIT;
    let on17 = 0;
    let on18 = 0;
    let on19 = 0;
    let on20 = 0;
    let on21 = 0;
    for (let term = 0, end = upTo[ACE]; term < end; term += FINALS) {
      const factor = factors[aceRow + copies[term]] * perDraw[allRow + cards[term]];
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

  return (dealer, left, set) => {
    const full = sumsUsed > SUMS_ROOM - TEN * TERMS_ROOM || nodesUsed > NODES_ROOM - TEN * MOST_POINTS;
    if (dealer !== current || full) startAfresh(dealer);
    const row = set * ROW;
    let node = 0;
    for (let value = TEN; value > ACE; value--) {
      const remain = left[value] - held[row + value];
      const link = node + 1 + shoe[value] - remain;
      node = nodes[link] ||= addNode(applyValue(nodes[node], value, remain), value - 1);
    }
    const aces = left[ACE] - held[row + ACE];
    const all = left[0] - held[row];
    const at = (nodes[node + 1 + shoe[ACE] - aces] ||= applyAces(nodes[node], aces, shoe[0] - all));
    let bust = dealer.hole ? 1 - (left[dealer.hole] - held[row + dealer.hole]) / all : 1;
    for (let final = 0; final < FINALS; final++) bust -= endings[final] = sums[at + final];
    endings[FINALS] = bust;
    return endings;
  };
}

let calculator: typeof dealerEndings | undefined;

/**
 * The dealer's chances of ending on 17 to 21 and then of busting; the rest is blackjack. The cards come from
 * `left`, which is the dealer's own less any pair cards, without those of `set`. The next call overwrites the result.
 */
export function dealerEndings(dealer: Dealer, left: Int32Array, set: number): Float64Array {
  return (calculator ??= createCalculator())(dealer, left, set);
}
