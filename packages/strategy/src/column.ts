import { EMPTY_HAND, type Hand, type Rules } from '@soft17/rules';
import { type Counts, without } from './counts.ts';
import { type Dealer, dealerOf } from './dealer.ts';
import { blackjack, net } from './payback.ts';
import { ROW } from './sets.ts';
import { Showdown } from './showdown.ts';
import { type Deal, HandTree } from './tree.ts';

/** Every hand against one upcard, from one shoe: a column of the chart. Nothing is computed until asked for. */
export class Column implements Deal {
  readonly rules: Rules;
  readonly up: number;
  /** The shoe without the upcard. */
  readonly shoe: Counts;
  readonly dealer: Dealer;
  readonly showdown: Showdown;
  /** The shoe before the round. */
  readonly wholeShoe: Counts;
  readonly unsplit: HandTree;
  private readonly splitTrees = new Map<number, HandTree>();

  constructor(rules: Rules, up: number, shoe: Counts) {
    this.rules = rules;
    this.up = up;
    this.wholeShoe = shoe;
    this.shoe = without(shoe, [up]);
    this.dealer = dealerOf(rules, up, this.shoe);
    this.showdown = new Showdown(rules, this.dealer);
    this.unsplit = new HandTree(this);
  }

  /** The hands that grow from one card of a pair, with `others` more of them out of the shoe. */
  afterSplit(pair: number, others: number): HandTree {
    const key = others * ROW + pair;
    const tree = this.splitTrees.get(key) ?? new HandTree(this, pair, others);
    this.splitTrees.set(key, tree);
    return tree;
  }

  /** What a seat that has split loses to an unseen blackjack, beyond what its hands' own worth includes. */
  originalBet(tree: HandTree, set: number): number {
    if (this.rules.holeCard === 'peek') return 0;
    const loss = (first: boolean) => net(this.rules, EMPTY_HAND, 'stand', blackjack(), first);
    return tree.dealerBlackjack(set) * (loss(true) - loss(false));
  }

  /** The part of a starting hand's result that is settled by the peek, before any play. */
  peeked(set: number, hand: Hand): number {
    return (1 - this.unsplit.played(set)) * net(this.rules, hand, 'stand', blackjack(), true);
  }
}
