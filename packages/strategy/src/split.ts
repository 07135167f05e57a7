import { ACE, addCard, refusal, splitHand, TEN } from '@soft17/rules';
import type { Column } from './column.ts';
import { cardCount, fullCounts, requireRound } from './counts.ts';
import { follow, type Strategy } from './follow.ts';
import { NO_CARDS, setOf } from './sets.ts';

/*
 * Played by a fixed strategy, a split hand is worth the same whichever hand comes first, and the cards that
 * the other hands draw do not matter to it on average. So a split is worth twice one hand, plus, for each
 * resplit, its chance times its gain: two new hands in place of one unsplit pair.
 *
 * A resplit may follow hands whose second card was not a pair card. That is "any card", which changes
 * nothing, less "a pair card". So all that is needed are single hands with a few more pair cards gone.
 */

/** The chance that one more ten-value is of the same rank as `matched` others, all else unknown. */
export function sameRank({ rules, wholeShoe }: Column, matched: number): number {
  const tens = Math.max(fullCounts(rules.decks)[TEN - 1], wholeShoe[TEN - 1]);
  return Math.max(0, tens / 4 - matched) / (tens - matched);
}

/**
 * At `others`: the weight of resplitting a pair with that many more pair cards gone. `hands` is the number
 * of hands before the split, so the weights start there.
 */
function resplitWeights(column: Column, pair: number, hands: number): number[] {
  const { rules, shoe, up } = column;
  const again = addCard(splitHand(pair), pair);
  const weights = new Array<number>(2 * rules.maxHands).fill(0);
  const deal = (held: number, waiting: number, gone: number, weight: number): void => {
    if (waiting === 0 || shoe[pair - 1] <= gone || refusal(rules, 'split', again, up, held, true)) return;
    const match = pair === TEN && rules.splitBy === 'rank' ? sameRank(column, gone) : 1;
    const paired = (weight * match * (shoe[pair - 1] - gone)) / (cardCount(shoe) - gone);
    weights[gone - 1] += paired;
    deal(held + 1, waiting + 1, gone + 1, paired);
    deal(held, waiting - 1, gone, weight);
    deal(held, waiting - 1, gone + 1, -paired);
  };
  deal(hands + 1, 2, hands + 1, 1);
  return weights;
}

/** Plays a split by a fixed strategy, given the weight of each resplit. The result is scaled by `chance`. */
function playSplit(
  column: Column,
  pair: number,
  hands: number,
  resplits: readonly number[],
  strategy: Strategy,
  chance = 1,
): number {
  let worth = chance * column.originalBet(column.afterSplit(pair, hands), NO_CARDS);
  for (let others = hands; others === hands || resplits[others - 1]; others++) {
    const tree = column.afterSplit(pair, others);
    const started = 2 * (others === hands ? 1 : resplits[others - 1]);
    const starts = [
      { set: NO_CARDS, hand: tree.root, chance: chance * started },
      { set: setOf([pair]), hand: addCard(tree.root, pair), chance: -chance * (resplits[others] ?? 0) },
    ];
    worth += follow(tree, starts, strategy);
  }
  return worth;
}

/**
 * The worth of splitting a pair in a seat of `hands` hands. Each new hand is played best for its own cards,
 * and if that means splitting again, the pair is split as often as it may be.
 */
export function splitWorth(column: Column, pair: number, hands: number): number {
  requireRound(column.wholeShoe, hands + 1);
  const tree = column.afterSplit(pair, hands);
  const best: Strategy = (set, hand) => tree.bestAfterSplit(set, hand);
  let once = column.originalBet(tree, NO_CARDS);
  for (let value = ACE; value <= TEN; value++) {
    const set = setOf([value]);
    const hand = addCard(tree.root, value);
    const chance = tree.chance(NO_CARDS, value);
    if (chance > 0) once += 2 * chance * tree.worth(set, hand, best(set, hand, chance));
  }
  const resplits = resplitWeights(column, pair, hands);
  if (!resplits[hands]) return once;
  // With only the first weight, this differs from `once` by the gain of a resplit for the hand's own cards.
  if (playSplit(column, pair, hands, resplits.slice(0, hands + 1), best) <= once) return once;
  requireRound(column.wholeShoe, Math.min(column.rules.maxHands, column.shoe[pair - 1]));
  return Math.max(once, playSplit(column, pair, hands, resplits, best));
}

/** Splits a starting pair as often as the rules allow. `resplits` is how often it is split again. */
export function followSplit(
  column: Column,
  pair: number,
  strategy: Strategy,
  chance: number,
): { worth: number; resplits: number } {
  const weights = resplitWeights(column, pair, 1);
  const asked = (weight: number, others: number) =>
    weight && weight * column.afterSplit(pair, others).played(setOf([pair]));
  return {
    worth: playSplit(column, pair, 1, weights, strategy, chance),
    resplits: chance * weights.reduce((sum, weight, others) => sum + asked(weight, others), 0),
  };
}
