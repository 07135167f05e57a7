// The rules and shoes on which the solver is compared with the statechart.
import { parseRules, RULE_CHOICES, type Rules } from '@soft17/rules';
import { everyCombination } from './rule-sets.ts';
import type { SmallShoe } from './solver-agreement.ts';

export type Case = readonly [Rules, SmallShoe];

const TWO_HANDS = parseRules({ base: 'vegas', maxHands: 2 });

/** Each has aces and tens, for blackjacks and soft hands. Few values keep the number of orders small. */
const SHOES: SmallShoe[] = [
  { A: 3, 5: 5, T: 8 },
  { A: 3, 6: 5, T: 8 },
  { A: 2, 7: 3, 9: 3, T: 6 },
  { A: 2, 5: 2, 8: 4, T: 7 },
  { A: 2, 6: 3, 9: 3, T: 7 },
];

/** Every combination of the hole-card, tie, dealer and surrender rules. The other rules and the shoe take turns. */
export const singleSplitCases = (): Case[] =>
  everyCombination(TWO_HANDS, ['holeCard', 'dealerBlackjackTakes', 'ties', 'dealer', 'surrender']).map(
    (rules, at) => {
      const turn = <Item>(items: readonly Item[], every: number) =>
        items[Math.floor(at / every) % items.length];
      return [
        {
          ...rules,
          blackjackPays: turn(RULE_CHOICES.blackjackPays, 13),
          doubleOn: turn(RULE_CHOICES.doubleOn, 7),
          doubleAfterSplit: turn(RULE_CHOICES.doubleAfterSplit, 3),
          hitSplitAces: turn(RULE_CHOICES.hitSplitAces, 11),
        },
        turn(SHOES, 1),
      ];
    },
  );

/** Three and four hands under each hole-card rule, with aces resplit and not. */
export const resplitCases = (): Case[] =>
  everyCombination(TWO_HANDS, ['holeCard', 'maxHands', 'resplitAces'])
    .filter(({ maxHands }) => maxHands > 2)
    .map((rules) => [
      { ...rules, hitSplitAces: rules.maxHands === 3 },
      { A: 4, 8: 6, T: 9 },
    ]);

/** Splitting by rank needs a shoe with all four ten-values. The other shoe has the low cards that make long hands. */
export const widerCases = (): Case[] => [
  [parseRules({ base: 'classic', decks: 1 }), { A: 2, 6: 2, T: 4, J: 4, Q: 4, K: 4 }],
  [parseRules('european'), { 2: 2, 3: 2, 4: 2, 7: 2, T: 8 }],
];
