import { type Hand, isBlackjack, isBust, total } from './hand.ts';
import { type Rules, surrendersEarly } from './rules.ts';

/** Why a hand is paid what it is. */
export type Outcome =
  'blackjack' | 'win' | 'dealerBust' | 'push' | 'lostTie' | 'loss' | 'bust' | 'surrender' | 'dealerBlackjack';

export function outcomeOf(rules: Rules, hand: Hand, surrendered: boolean, dealer: Hand): Outcome {
  const tie = rules.ties === 'push' ? 'push' : 'lostTie';
  if (surrendered) return isBlackjack(dealer) && !surrendersEarly(rules) ? 'dealerBlackjack' : 'surrender';
  if (isBlackjack(dealer)) return isBlackjack(hand) ? tie : 'dealerBlackjack';
  if (isBlackjack(hand)) return 'blackjack';
  if (isBust(hand)) return 'bust';
  if (isBust(dealer)) return 'dealerBust';
  if (total(hand) === total(dealer)) return tie;
  return total(hand) > total(dealer) ? 'win' : 'loss';
}

const BLACKJACK_PERCENT = { '3:2': 150, '6:5': 120, '1:1': 100, '2:1': 200 };

/**
 * A hand's net result in hundredths of the seat's first bet, which is cents for each unit bet: always a whole
 * number. `first` marks the seat's first hand, the one that carries the original bet.
 */
export function netPercent(rules: Rules, outcome: Outcome, doubled: boolean, first: boolean): number {
  const stake = doubled ? 200 : 100;
  switch (outcome) {
    case 'blackjack':
      return BLACKJACK_PERCENT[rules.blackjackPays];
    case 'win':
    case 'dealerBust':
      return stake;
    case 'push':
      return 0;
    case 'surrender':
      return -50;
    case 'dealerBlackjack':
      if (rules.dealerBlackjackTakes === 'all-bets') return -stake;
      return first ? -100 : 0;
    case 'lostTie':
    case 'loss':
    case 'bust':
      return -stake;
  }
}

/** Insurance costs this many hundredths of the bet. */
export const INSURANCE_PERCENT = 50;

/** The net result of insurance, in the units of `netPercent`. */
export const insurancePercent = (dealer: Hand): number =>
  isBlackjack(dealer) ? 2 * INSURANCE_PERCENT : -INSURANCE_PERCENT;

/** Whether a finished hand is compared with the dealer's total, so that the dealer must play out. */
export const awaitsDealerTotal = (hand: Hand, surrendered: boolean): boolean =>
  !surrendered && !isBust(hand) && !isBlackjack(hand);

/** Whether a hand that does not await the dealer's total is paid differently if the dealer has blackjack. */
export function awaitsDealerBlackjack(
  rules: Rules,
  hand: Hand,
  surrendered: boolean,
  doubled: boolean,
  first: boolean,
): boolean {
  if (surrendered) return !surrendersEarly(rules);
  if (isBlackjack(hand)) return true;
  return netPercent(rules, 'dealerBlackjack', doubled, first) !== netPercent(rules, 'bust', doubled, first);
}
