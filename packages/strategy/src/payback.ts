import {
  ACE,
  addCard,
  EMPTY_HAND,
  type Hand,
  netPercent,
  outcomeOf,
  type Play,
  type Rules,
  TEN,
} from '@soft17/rules';
import { FINALS, LOWEST_FINAL } from './dealer.ts';
import { MOST_POINTS } from './sets.ts';

export const handOfValues = (values: readonly number[]): Hand => values.reduce(addCard, EMPTY_HAND);

export const blackjack = (): Hand => addCard(addCard(EMPTY_HAND, ACE), TEN);

/** Some hard hand of three cards with this total, 12 or more. */
const handTotalling = (total: number): Hand => handOfValues([TEN, total - TEN - (total >> 2), total >> 2]);

/** A hand's net result in first bets. `first` marks the hand that carries the original bet. */
export const net = (rules: Rules, hand: Hand, play: Play, dealer: Hand, first: boolean): number =>
  netPercent(rules, outcomeOf(rules, hand, play === 'surrender', dealer), play === 'double', first) / 100;

/** A hand's net result if it does not come down to totals: the dealer has no blackjack, and it is one or gave up. */
export const netOutright = (rules: Rules, hand: Hand, play: Play): number =>
  net(rules, hand, play, handTotalling(LOWEST_FINAL), true);

/** The dealer's endings: 17 to 21, then bust. */
export const ENDINGS = FINALS + 1;

/**
 * At `total * ENDINGS + ending`: what a bet of 1 on a standing hand pays back, itself included. That is 2 for
 * a win, 1 for a push and 0 for a loss. Every total that is too low to tie is paid like 16.
 */
export function paybackTable(rules: Rules): Float64Array {
  const table = new Float64Array((MOST_POINTS + 1) * ENDINGS);
  for (let ending = 0; ending < ENDINGS; ending++) {
    const dealer = handTotalling(LOWEST_FINAL + ending);
    for (let total = LOWEST_FINAL - 1; total <= MOST_POINTS; total++) {
      table[total * ENDINGS + ending] = 1 + net(rules, handTotalling(total), 'stand', dealer, true);
    }
    for (let total = 0; total < LOWEST_FINAL - 1; total++) {
      table[total * ENDINGS + ending] = table[(LOWEST_FINAL - 1) * ENDINGS + ending];
    }
  }
  return table;
}
