// Worked from docs/rules.md, in hundredths of the first bet.
import { expect, test } from 'vitest';
import {
  awaitsDealerBlackjack,
  awaitsDealerTotal,
  handOf,
  insurancePercent,
  netPercent,
  outcomeOf,
  parseCards,
  parseRules,
} from './index.ts';

const hand = (cards, fromSplit = false) => handOf(parseCards(cards), fromSplit);

test.each([
  [{}, 'T T', 'T 9', '', 'win', 100],
  [{}, '6 5 9', 'T 9', 'doubled', 'win', 200],
  [{}, 'T 2', 'T 6 6', '', 'dealerBust', 100],
  [{}, 'T 8', 'T 9', '', 'loss', -100],
  [{}, 'T 6 6', 'T 6 6', '', 'bust', -100],
  [{}, 'A 8', 'T 9', '', 'push', 0],
  [{ ties: 'dealer' }, '6 5 8', 'T 9', 'doubled', 'lostTie', -200],
  [{}, 'A K', '7 7 7', '', 'blackjack', 150],
  [{ blackjackPays: '6:5' }, 'A K', 'T 9', '', 'blackjack', 120],
  [{ blackjackPays: '1:1' }, 'A K', 'T 9', '', 'blackjack', 100],
  [{ blackjackPays: '2:1' }, 'A K', 'T 9', '', 'blackjack', 200],
  [{}, 'A K', 'T 9', 'split', 'win', 100],
  [{}, 'A K', 'A K', '', 'push', 0],
  [{ ties: 'dealer' }, 'A K', 'A K', '', 'lostTie', -100],
  [{}, '7 7 7', 'A K', '', 'dealerBlackjack', -100],
  [{}, 'T 2 T', 'A K', 'doubled', 'dealerBlackjack', -100],
  [{}, '8 7 T', 'A K', 'split later', 'dealerBlackjack', 0],
  [{ dealerBlackjackTakes: 'all-bets' }, '8 3 T', 'A K', 'split later doubled', 'dealerBlackjack', -200],
  [{ surrender: 'late' }, 'T 6', 'T 6 T', 'surrendered', 'surrender', -50],
  [{ surrender: 'late' }, 'T 6', 'A K', 'surrendered', 'dealerBlackjack', -100],
  [{ surrender: 'early' }, 'T 6', 'A K', 'surrendered', 'surrender', -50],
  [{ surrender: 'early-not-ace' }, 'T 6', 'K A', 'surrendered', 'surrender', -50],
])('classic with %j: %s against %s %s is %s, %i', (changes, cards, dealer, how, ...paid) => {
  const rules = parseRules({ base: 'classic', ...changes });
  const outcome = outcomeOf(rules, hand(cards, how.includes('split')), how === 'surrendered', hand(dealer));
  expect([outcome, netPercent(rules, outcome, how.includes('doubled'), !how.includes('later'))]).toEqual(
    paid,
  );
});

test('insurance of half a bet pays 2 to 1 on a blackjack, and not on a drawn 21', () => {
  expect(['A K', 'A 5 5', 'A 9'].map((cards) => insurancePercent(hand(cards)))).toEqual([100, -50, -50]);
});

test.each([
  [{}, 'T 2', '', 'total'],
  [{}, 'A K', 'split', 'total'],
  [{}, 'A K', '', 'blackjack'],
  [{}, 'T 6 T', '', 'nothing'],
  [{}, 'T 6 T', 'doubled', 'blackjack'],
  [{}, '8 8 T', 'split later', 'blackjack'],
  [{ dealerBlackjackTakes: 'all-bets' }, '8 8 T', 'split later doubled', 'nothing'],
  [{ dealerBlackjackTakes: 'all-bets' }, 'A K', '', 'blackjack'],
  [{ surrender: 'late' }, 'T 6', 'surrendered', 'blackjack'],
  [{ surrender: 'early' }, 'T 6', 'surrendered', 'nothing'],
])('classic with %j: %s %s waits for the dealer’s %s', (changes, cards, how, awaited) => {
  const rules = parseRules({ base: 'classic', ...changes });
  const [summary, surrendered] = [hand(cards, how.includes('split')), how === 'surrendered'];
  expect(awaitsDealerTotal(summary, surrendered)).toBe(awaited === 'total');
  if (awaited === 'total') return;
  const waits = awaitsDealerBlackjack(
    rules,
    summary,
    surrendered,
    how.includes('doubled'),
    !how.includes('later'),
  );
  expect(waits).toBe(awaited === 'blackjack');
});
