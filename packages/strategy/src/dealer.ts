import { ACE, type Rules, TEN, threatensBlackjack } from '@soft17/rules';
import { cardCount, type Counts } from './counts.ts';
import { DRAW_LIMIT, type Draws, drawsOf, FINALS } from './draws.ts';
import { MOST_POINTS } from './sets.ts';

/** The most pair cards besides a hand's own that a calculation takes out of the shoe. */
const MOST_OTHERS = 5;
const mostGone = (value: number): number => ((MOST_POINTS / value) | 0) + MOST_OTHERS;

/** Room for partial sums. One dealer uses it at a time, and starts afresh if it is full or another has used it. */
interface Workspace {
  readonly sums: Float64Array;
  /** A tree. A node holds where its sums are, then a child for each number of the next value that is gone. */
  readonly nodes: Int32Array;
  user?: Dealer;
}

const SUMS_ROOM = 1 << 21;
const NODES_ROOM = 1 << 18;
let workspace: Workspace | undefined;

/** At `gone * DRAW_LIMIT + drawn`: in how many ways that many of `count` cards are drawn in order. */
function orderedDraws(count: number, mostGone: number): Float64Array {
  const table = new Float64Array((mostGone + 1) * DRAW_LIMIT);
  for (let gone = 0; gone <= mostGone; gone++) {
    for (let drawn = 0, ways = 1; drawn < DRAW_LIMIT && ways > 0; ways *= count - gone - drawn++) {
      table[gone * DRAW_LIMIT + drawn] = ways;
    }
  }
  return table;
}

/**
 * How the dealer finishes from one upcard, for one shoe less any cards that the player holds.
 *
 * A draw's chance is a product with one factor for each value, which depends only on how many cards of that
 * value are gone, over a divisor that depends only on how many are gone in all. So the factors are applied a
 * value at a time, from tens down to aces. After each value, terms that now look alike are merged, and the
 * shorter list is kept for every other hand that has the same high cards.
 */
export class Dealer {
  /** The chances of ending on 17 to 21 and then of busting, as `play` left them. The rest is blackjack. */
  readonly endings = new Float64Array(FINALS + 1);
  readonly draws: Draws;
  /** By value, the cards in the shoe; at 0, their sum. */
  readonly left: Float64Array;
  /** The value that completes a blackjack, or 0 if none can. */
  readonly hole: number;
  private readonly factors = new Float64Array(DRAW_LIMIT);
  private readonly aceFactors: Float64Array;
  private readonly divisors: Float64Array;
  private readonly space: Workspace;
  private sumsUsed = 0;
  private nodesUsed = 0;

  /** The shoe is without the upcard. */
  constructor(rules: Rules, up: number, shoe: Counts) {
    this.draws = drawsOf(rules, up);
    this.left = Float64Array.of(cardCount(shoe), ...shoe);
    this.hole = threatensBlackjack(up) ? ACE + TEN - up : 0;
    this.aceFactors = orderedDraws(shoe[ACE - 1], mostGone(ACE));
    this.divisors = orderedDraws(cardCount(shoe), mostGone(ACE));
    for (let at = 0; at < this.divisors.length; at++) this.divisors[at] &&= 1 / this.divisors[at];
    this.space = workspace ??= { sums: new Float64Array(SUMS_ROOM), nodes: new Int32Array(NODES_ROOM) };
  }

  /** Sets `endings` for the shoe less these cards: `gone[value]` of each value, `gone[0]` in all. */
  play(gone: Uint8Array): void {
    const { sums, nodes } = this.space;
    const room = TEN * this.draws.orders.length;
    if (this.space.user !== this || this.sumsUsed + room > SUMS_ROOM || this.nodesUsed + room > NODES_ROOM) {
      this.startAfresh();
    }
    let node = 0;
    for (let value = TEN; value > ACE; value--) {
      const link = node + 1 + gone[value];
      node = nodes[link] ||= this.addNode(this.applyValue(nodes[node], value, gone[value]), value - 1);
    }
    const at = (nodes[node + 1 + gone[ACE]] ||= this.applyAces(nodes[node], gone[ACE], gone[0]));
    const { endings, left, hole } = this;
    let bust = hole ? 1 - (left[hole] - gone[hole]) / (left[0] - gone[0]) : 1;
    for (let final = 0; final < FINALS; final++) bust -= endings[final] = sums[at + final];
    endings[FINALS] = bust;
  }

  private startAfresh(): void {
    this.space.user = this;
    this.space.sums.set(this.draws.orders);
    this.sumsUsed = this.draws.orders.length;
    this.nodesUsed = 0;
    this.addNode(0, TEN);
  }

  private addNode(sumsAt: number, nextValue: number): number {
    const { nodes } = this.space;
    const node = this.nodesUsed;
    this.nodesUsed += mostGone(nextValue) + 2;
    nodes[node] = sumsAt;
    for (let link = node + 1; link < this.nodesUsed; link++) nodes[link] = 0;
    return node;
  }

  /** Accounts for one value in the terms at `from`. Returns where the shorter list is. */
  private applyValue(from: number, value: number, gone: number): number {
    const { copies, rest, upTo } = this.draws;
    const { factors } = this;
    const { sums } = this.space;
    const left = this.left[value] - gone;
    factors[0] = 1;
    for (let drawn = 0; drawn * value < MOST_POINTS; drawn++)
      factors[drawn + 1] = factors[drawn] * (left - drawn);
    const to = this.sumsUsed;
    const kept = upTo[value - 1];
    this.sumsUsed += kept;
    sums.copyWithin(to, from, from + kept);
    for (let term = kept, end = upTo[value]; term < end; term++) {
      sums[to + rest[term]] += sums[from + term] * factors[copies[term]];
    }
    return to;
  }

  /** Accounts for the aces and the divisor, which leaves the five chances. Returns where they are. */
  private applyAces(from: number, acesGone: number, allGone: number): number {
    const { copies, cards, upTo } = this.draws;
    const { aceFactors, divisors } = this;
    const { sums } = this.space;
    const aceRow = acesGone * DRAW_LIMIT;
    const divisorRow = allGone * DRAW_LIMIT;
    let on17 = 0;
    let on18 = 0;
    let on19 = 0;
    let on20 = 0;
    let on21 = 0;
    for (let term = 0, end = upTo[ACE]; term < end; term += FINALS) {
      const factor = aceFactors[aceRow + copies[term]] * divisors[divisorRow + cards[term]];
      const at = from + term;
      on17 += factor * sums[at];
      on18 += factor * sums[at + 1];
      on19 += factor * sums[at + 2];
      on20 += factor * sums[at + 3];
      on21 += factor * sums[at + 4];
    }
    const to = this.sumsUsed;
    this.sumsUsed += FINALS;
    sums[to] = on17;
    sums[to + 1] = on18;
    sums[to + 2] = on19;
    sums[to + 3] = on20;
    sums[to + 4] = on21;
    return to;
  }
}
