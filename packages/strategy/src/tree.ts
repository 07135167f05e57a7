import {
  addCard,
  EMPTY_HAND,
  type Hand,
  hardTotal,
  hasChoice,
  isBlackjack,
  type Play,
  refusal,
  type Rules,
  splitHand,
  TEN,
  total,
} from '@soft17/rules';
import { type Dealer, dealerEndings } from './dealer.ts';
import { blackjack, LOWEST_FINAL, net, netOutright } from './payback.ts';
import type { Showdown } from './showdown.ts';
import { cardSets, MOST_POINTS, ROW } from './sets.ts';

/** What all the hands against one upcard have in common. */
export interface Deal {
  readonly rules: Rules;
  readonly up: number;
  readonly dealer: Dealer;
  readonly showdown: Showdown;
}

const UNKNOWN = -1;

/** No card can bust such a hand, and no total does worse than one that is too low to tie. */
const losesNothingByHitting = (hand: Hand): boolean =>
  total(hand) < LOWEST_FINAL && hardTotal(hand) + TEN <= MOST_POINTS;

/**
 * Every hand that can grow from one start: from no cards, or from one card of a split `pair` with `others`
 * more of them out of the shoe. A hand is given as the set of cards drawn since, and its summary.
 *
 * Inside, a hand is worth its payback: what a bet of 1 is expected to return, itself included, counting only
 * the deals in which the dealer has no blackjack. A bust then adds nothing, and the peek needs no special care.
 */
export class HandTree {
  readonly deal: Deal;
  readonly root: Hand;
  /** How many sets fit in a hand of this tree. */
  readonly size: number;
  private readonly pair: number;
  /** By value, the cards in the shoe at the root; at 0, their sum. */
  private readonly left: Int32Array;
  private readonly singleToBlackjack: number;
  private readonly next = cardSets().next;
  private readonly held = cardSets().held;
  /** By set, the payback of standing. */
  private readonly standing: Float64Array;
  /** By set, the payback of the better of hitting and standing. */
  private readonly best: Float64Array;

  constructor(deal: Deal, pair = 0, others = 0) {
    this.deal = deal;
    this.root = pair ? splitHand(pair) : EMPTY_HAND;
    this.size = cardSets().upTo[MOST_POINTS - pair];
    this.pair = pair;
    const pairCards = pair ? others + 1 : 0;
    this.left = deal.dealer.left.slice();
    this.left[0] -= pairCards;
    this.left[pair] -= pairCards;
    this.singleToBlackjack = this.toBlackjack(this.root, 'stand');
    const paybacks = new Float64Array(2 * this.size).fill(UNKNOWN);
    this.standing = paybacks.subarray(0, this.size);
    this.best = paybacks.subarray(this.size);
  }

  /** The chance that the next card has this value. */
  chance(set: number, value: number): number {
    return (this.left[value] - this.held[set * ROW + value]) / (this.left[0] - this.held[set * ROW]);
  }

  dealerBlackjack(set: number): number {
    const { hole } = this.deal.dealer;
    return hole && this.chance(set, hole);
  }

  /** The chance that the hand gets played: under a peek, a dealer's blackjack ends the round first. */
  played(set: number): number {
    return this.deal.rules.holeCard === 'peek' ? 1 - this.dealerBlackjack(set) : 1;
  }

  /**
   * The expected net result of any play but a split, with best play after it, over the deals in which the
   * hand gets played. Divided by `played` it is the play's value. A split hand leaves out the original bet's
   * loss to a blackjack, if that is all the blackjack takes.
   */
  worth(set: number, hand: Hand, play: Play): number {
    const { rules } = this.deal;
    const threat = this.dealerBlackjack(set);
    const toBlackjack = threat && threat * this.toBlackjack(hand, play);
    if (play === 'surrender' || isBlackjack(hand)) {
      return toBlackjack + (1 - threat) * netOutright(rules, hand, play);
    }
    if (play === 'double') return toBlackjack + 2 * (this.draw(set, hand, this.standing) - (1 - threat));
    return (
      toBlackjack + (play === 'hit' ? this.draw(set, hand, this.best) : this.stand(set, hand)) - (1 - threat)
    );
  }

  /** The worth of a single bet that is sure to lose. */
  lost(set: number): number {
    return this.dealerBlackjack(set) * (1 + this.singleToBlackjack) - 1;
  }

  hitOrStand(set: number, hand: Hand): Play {
    if (losesNothingByHitting(hand)) return 'hit';
    if (this.best[set] === UNKNOWN) this.weighBest(set, hand);
    return this.best[set] > this.standing[set] ? 'hit' : 'stand';
  }

  /** The best way to play a split hand without splitting it again. */
  bestAfterSplit(set: number, hand: Hand): Play {
    const { rules, up } = this.deal;
    if (!hasChoice(rules, hand, rules.maxHands, true)) return 'stand';
    const play = this.hitOrStand(set, hand);
    if (refusal(rules, 'double', hand, up, rules.maxHands, true)) return play;
    return this.worth(set, hand, 'double') > this.worth(set, hand, play) ? 'double' : play;
  }

  /** The net result of a play if the dealer turns out to have blackjack. After a peek that cannot happen. */
  private toBlackjack(hand: Hand, play: Play): number {
    const { rules } = this.deal;
    return rules.holeCard === 'peek' ? 0 : net(rules, hand, play, blackjack(), !this.pair);
  }

  private stand(set: number, hand: Hand): number {
    if (this.standing[set] === UNKNOWN) this.weighStanding(set, hand);
    return this.standing[set];
  }

  /** Finds what standing pays back. Where it is plain that hitting cannot do better, that is the hand's best. */
  private weighStanding(set: number, hand: Hand): void {
    const { dealer, showdown } = this.deal;
    const endings = dealerEndings(dealer, this.left, set);
    const stand = (this.standing[set] = showdown.payback(endings, total(hand)));
    if (total(hand) === MOST_POINTS || showdown.cannotGain(endings, hardTotal(hand), stand, this.left, set))
      this.best[set] = stand;
  }

  private weighBest(set: number, hand: Hand): void {
    const stand = losesNothingByHitting(hand) ? 0 : this.stand(set, hand);
    if (this.best[set] === UNKNOWN) this.best[set] = Math.max(stand, this.draw(set, hand, this.best));
  }

  /** The payback of taking a card, and then playing on at `best` or `standing`. */
  private draw(set: number, hand: Hand, then: Float64Array): number {
    const { left, held, next } = this;
    const row = set * ROW;
    let sum = 0;
    for (let value = Math.min(TEN, MOST_POINTS - hardTotal(hand)); value > 0; value--) {
      const cards = left[value] - held[row + value];
      if (cards <= 0) continue;
      const nextSet = next[row + value];
      if (then[nextSet] === UNKNOWN) {
        if (then === this.best) this.weighBest(nextSet, addCard(hand, value));
        else this.weighStanding(nextSet, addCard(hand, value));
      }
      sum += cards * then[nextSet];
    }
    return sum / (left[0] - held[row]);
  }
}
