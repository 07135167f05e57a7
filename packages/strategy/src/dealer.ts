import { addCard, dealerHits, EMPTY_HAND, isBlackjack, isBust, type Rules, TEN, total } from '@soft17/rules';
import { cardCount, type Counts } from './counts.ts';
import { ROW } from './sets.ts';

export const LOWEST_FINAL = 17;
export const FINALS = 5;

interface Draws {
  parent: number[];
  slot: number[];
  ways: number[];
  size: number[];
  final: number[];
  longest: number;
}
const cache = new Map<string, Draws>();

function listDraws(rules: Rules, up: number): Draws {
  const draws: Draws = { parent: [0], slot: [0], ways: [1], size: [0], final: [-1], longest: 0 };
  const hands = [addCard(EMPTY_HAND, up)];
  const cards: number[][] = [[]];
  const found = new Map<string, number>();
  for (let at = 0; at < hands.length; at++) {
    if (draws.final[at] >= 0) continue;
    draws.longest = draws.size[at] + 1;
    for (let value = 1; value <= TEN; value++) {
      const hand = addCard(hands[at], value);
      if (isBust(hand) || isBlackjack(hand)) continue;
      const drawn = [...cards[at], value].sort();
      const known = found.get(drawn.join());
      if (known) {
        draws.ways[known] += draws.ways[at];
        continue;
      }
      found.set(drawn.join(), hands.length);
      hands.push(hand);
      cards.push(drawn);
      draws.parent.push(at);
      draws.slot.push(value * 32 + cards[at].filter((card) => card === value).length);
      draws.ways.push(draws.ways[at]);
      draws.size.push(drawn.length);
      draws.final.push(dealerHits(rules, hand) ? -1 : total(hand) - LOWEST_FINAL);
    }
  }
  return draws;
}

/** How the dealer finishes, for one upcard and one shoe. */
export class Dealer {
  readonly finals = new Float64Array(FINALS);
  private readonly draws: Draws;
  private readonly shoe: Counts;
  private readonly left = new Float64Array(ROW * 32);
  private readonly chance: Float64Array;

  constructor(rules: Rules, up: number, shoe: Counts) {
    const key = `${rules.dealer} ${up}`;
    this.draws = cache.get(key) ?? listDraws(rules, up);
    cache.set(key, this.draws);
    this.shoe = shoe;
    this.chance = new Float64Array(this.draws.parent.length);
  }

  /** Sets `finals` to the chances of 17 to 21 once these cards are out of the shoe. */
  play(gone: Uint8Array): void {
    const { parent, slot, ways, size, final, longest } = this.draws;
    const { left, chance, finals } = this;
    const cards = cardCount(this.shoe) - gone[0];
    for (let taken = 0; taken < longest; taken++) {
      left[taken + 1] = cards > taken ? 1 / (cards - taken) : 0;
      for (let value = 1; value <= TEN; value++)
        left[value * 32 + taken] = this.shoe[value - 1] - gone[value] - taken;
    }
    finals.fill(0);
    chance[0] = 1;
    for (let at = 1; at < parent.length; at++) {
      chance[at] = chance[parent[at]] * left[slot[at]] * left[size[at]];
      if (final[at] >= 0) finals[final[at]] += ways[at] * chance[at];
    }
  }
}
