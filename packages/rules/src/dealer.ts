import { type Hand, hardTotal, isBlackjack, isSoft, total } from './hand.ts';
import type { Rules } from './rules.ts';

/** Whether the house rule has the dealer draw to this hand, given that a player's hand is still in play. */
export function dealerHits(rules: Rules, hand: Hand): boolean {
  switch (rules.dealer) {
    case 'stands-soft-17':
      return total(hand) < 17;
    case 'hits-soft-17':
      return total(hand) < 17 || (total(hand) === 17 && isSoft(hand));
    case 'hits-every-soft':
      return hardTotal(hand) < 17 && !isBlackjack(hand);
  }
}
