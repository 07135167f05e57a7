import { cutCardAt, DECK_SIZE, hiLo, InputError, type Rules, trueCount } from '@soft17/rules';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { RANK_NUMBERS } from './hands.ts';

/** Past the cut card, cards are shuffled into place this many at a time: about one round's worth. */
const HANDFUL = 6;
const BITS = 16;
const RANGE = 1 << BITS;

const TAG = Int8Array.from([0, ...RANK_NUMBERS.map(hiLo)]);

/**
 * A shoe of rank numbers that is shuffled only as far as it is dealt. Fisher-Yates fixes one place at a time,
 * from any starting order, so the cards behind the cut card need never be touched.
 */
export class Shoe {
  /** How many cards are out. They are `cards[0]` to `cards[dealt - 1]`. */
  dealt = 0;
  readonly cards: Uint8Array;
  /** Places below this hold the cards that will be dealt from them. */
  private fixed = 0;
  /** A round that ends with this many cards out is the last before a shuffle. */
  private readonly cut: number;
  private roundStart = 0;
  private refilled = false;
  /** The running count of the first `counted` cards. It catches up only when asked, so flat play never pays. */
  private running = 0;
  private counted = 0;
  private readonly generator: RandomGenerator;

  private constructor(cards: Uint8Array, cut: number, generator: RandomGenerator) {
    this.cards = cards;
    this.cut = cut;
    this.generator = generator;
  }

  /** Each pair of 32-bit `seed` and `stream` deals its own sequence of cards. */
  static shuffled(rules: Rules, seed: number, stream: number): Shoe {
    const size = rules.decks * DECK_SIZE;
    const cards = new Uint8Array(size).map((_, at) => RANK_NUMBERS[at % RANK_NUMBERS.length]);
    const generator = xoroshiro128plusFromState([-1, seed | 0, stream | 0, 0]);
    // The generator's first outputs follow its state closely; a jump leaves them behind.
    generator.jump();
    return new Shoe(cards, size - cutCardAt(rules), generator);
  }

  /** A shoe that deals these ranks in order. */
  static stacked(ranks: readonly number[]): Shoe {
    const shoe = new Shoe(Uint8Array.from(ranks), 0, xoroshiro128plusFromState([-1, 0, 0, 0]));
    shoe.fixed = ranks.length;
    return shoe;
  }

  draw(): number {
    if (this.dealt === this.fixed) this.fixMore();
    return this.cards[this.dealt++];
  }

  /** The true count of the cards that are out, less the one that lies face down, if `hidden` is not 0. */
  trueCount(hidden: number): number {
    const { cards, dealt } = this;
    while (this.counted < dealt) this.running += TAG[cards[this.counted++]];
    return trueCount(this.running - TAG[hidden], cards.length - dealt + Math.sign(hidden));
  }

  /** Discards the round's cards, and shuffles if the cut card is out. */
  endRound(): void {
    if (this.dealt >= this.cut || this.refilled) this.shuffle();
    this.roundStart = this.dealt;
  }

  shuffle(): void {
    this.dealt = this.fixed = this.roundStart = this.running = this.counted = 0;
    this.refilled = false;
  }

  private fixMore(): void {
    const { cards, generator } = this;
    if (this.dealt === cards.length) this.refill();
    const goal = Math.min(Math.max(this.cut, this.fixed) + HANDFUL, cards.length);
    let at = this.fixed;
    while (at < goal) {
      const bits = generator.next();
      at = fix(cards, at, bits >>> BITS);
      if (at < goal) at = fix(cards, at, bits & (RANGE - 1));
    }
    this.fixed = at;
  }

  /** Out of cards in mid-round: the discards go back in, and the cards on the table stay out. */
  private refill(): void {
    if (this.roundStart === 0) throw new InputError('cards: there are too few to finish the round');
    this.cards.reverse();
    this.dealt = this.fixed = this.cards.length - this.roundStart;
    this.roundStart = this.running = this.counted = 0;
    this.refilled = true;
  }
}

/**
 * One step of Fisher-Yates from 16 random bits; returns the next place to fix. The bits are scaled to the cards
 * left by multiplying, and the few values that would favour some cards are passed over (Lemire's method).
 */
function fix(cards: Uint8Array, at: number, bits: number): number {
  const left = cards.length - at;
  const product = Math.imul(bits, left);
  const remainder = product & (RANGE - 1);
  if (remainder < left && remainder < RANGE % left) return at;
  const chosen = at + (product >> BITS);
  const card = cards[chosen];
  cards[chosen] = cards[at];
  cards[at] = card;
  return at + 1;
}
