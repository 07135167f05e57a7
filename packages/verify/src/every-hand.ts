// The walks merge hands that the referee cannot tell apart. This shows that the rules package cannot either:
// on every hand there is, each of its answers is the referee's.
import {
  awaitsDealerBlackjack,
  awaitsDealerTotal,
  type Card,
  dealerHits,
  handOf,
  hasChoice,
  legalPlays,
  netPercent,
  outcomeOf,
  PRESETS,
  RANKS,
  type Rules,
} from '@soft17/rules';
import { endingOf, type Hand, houseDraws, lowTotal, playsFor, resultOf } from './referee/house.ts';
import { everyCombination } from './rule-sets.ts';

const VALUES = RANKS.slice(0, 10);

/** Any two ranks, then any values in rising order, for as long as a card could be drawn. */
function everyHand(): Card[][] {
  const grow = (cards: Card[], from: number): Card[][] => [
    cards,
    ...(lowTotal(cards) > 20
      ? []
      : VALUES.slice(from).flatMap((card, at) => grow([...cards, card], from + at))),
  ];
  return RANKS.flatMap((first) => RANKS.flatMap((second) => grow([first, second], 0)));
}

/** The rules package sees a hand only as its summary. One hand stands for all that look the same to both sides. */
function distinct(hands: readonly Card[][], split: boolean): Hand[] {
  const facts = (cards: Card[]) =>
    cards.length > 2 ? [lowTotal(cards), endingOf(cards), cards[0] === 'A'] : cards;
  const byLook = new Map(hands.map((cards) => [`${handOf(cards, split)} ${facts(cards)}`, cards]));
  return [...byLook.values()].map((cards) => ({
    cards,
    split,
    doubled: false,
    surrendered: false,
    finished: false,
  }));
}

type Same = (found: unknown, due: unknown, subject: () => unknown) => void;

function comparePlays(rules: Rules, hand: Hand, same: Same): void {
  const { cards, split } = hand;
  for (let hands = split ? 2 : 1; hands <= (split ? rules.maxHands : 1); hands++) {
    for (const funded of [true, false]) {
      for (const up of VALUES) {
        const spot = { cards, up, hands, funded };
        const found = hasChoice(rules, handOf(cards, split), hands, funded) ? legalPlays(rules, spot) : [];
        same(found.join(), playsFor(rules, hand, up, hands, funded).join(), () => ({ rules, spot }));
      }
    }
  }
}

function comparePayouts(rules: Rules, hand: Hand, dealers: readonly Card[][], same: Same): void {
  const summary = handOf(hand.cards, hand.split);
  const { doubled, surrendered } = hand;
  for (const first of hand.split ? [true, false] : [true]) {
    for (const dealer of dealers) {
      const outcome = outcomeOf(rules, summary, surrendered, handOf(dealer));
      const due = resultOf(rules, hand, 100, first, endingOf(dealer));
      const subject = () => ({ rules, hand, first, dealer });
      same(outcome, due.outcome, subject);
      same(netPercent(rules, outcome, doubled, first), due.net, subject);
    }
    const [bust, best, blackjack] = ([22, 21, 'blackjack'] as const).map(
      (ending) => resultOf(rules, hand, 100, first, ending).net,
    );
    const subject = () => ({ rules, hand, first });
    same(awaitsDealerTotal(summary, surrendered), bust !== best, subject);
    if (bust === best)
      same(awaitsDealerBlackjack(rules, summary, surrendered, doubled, first), blackjack !== bust, subject);
  }
}

/** The ways that a hand of these cards can have ended. */
function endingsOf(rules: Rules, hand: Hand): Hand[] {
  if (hand.cards.length > 2) return [hand, { ...hand, doubled: true }];
  const surrenders = playsFor(rules, hand, '2', 1, true).includes('surrender');
  return surrenders ? [hand, { ...hand, surrendered: true }] : [hand];
}

const PLAY_FIELDS = [
  'doubleOn',
  'doubleAfterSplit',
  'splitBy',
  'maxHands',
  'resplitAces',
  'hitSplitAces',
  'surrender',
] as const;
const PAY_FIELDS = ['dealerBlackjackTakes', 'ties', 'blackjackPays', 'surrender'] as const;

/** Under every combination of the fields that bear on each answer, unless `only` some rules are given. */
export function compareEveryHand(only?: readonly Rules[]): { hands: number; answers: number } {
  const all = everyHand();
  const unsplit = distinct(all, false);
  const hands = [...unsplit, ...distinct(all, true)];
  const dealers = [
    ...new Map(unsplit.map(({ cards }) => [`${handOf(cards)} ${endingOf(cards)}`, cards])).values(),
  ];
  let answers = 0;
  const same: Same = (found, due, subject) => {
    answers++;
    if (found !== due)
      throw new Error(
        `The rules package says ${found} and the referee ${due} of ${JSON.stringify(subject())}`,
      );
  };

  for (const rules of only ?? everyCombination(PRESETS.classic, ['dealer'])) {
    for (const { cards } of unsplit)
      same(dealerHits(rules, handOf(cards)), houseDraws(rules, cards), () => ({ rules, cards }));
  }
  for (const rules of only ?? everyCombination(PRESETS.classic, PLAY_FIELDS)) {
    for (const hand of hands) comparePlays(rules, hand, same);
  }
  for (const rules of only ?? everyCombination(PRESETS.classic, PAY_FIELDS)) {
    for (const hand of hands.flatMap((hand) => endingsOf(rules, hand)))
      comparePayouts(rules, hand, dealers, same);
  }
  return { hands: all.length, answers };
}
