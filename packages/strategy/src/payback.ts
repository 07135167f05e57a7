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

/** The lowest total that a dealer stands on. */
export const LOWEST_FINAL = 17;

export const handOfValues = (values: readonly number[]): Hand => values.reduce(addCard, EMPTY_HAND);

export const blackjack = (): Hand => addCard(addCard(EMPTY_HAND, ACE), TEN);

/** Some hard hand of three cards with this total, 12 or more. */
export const handTotalling = (total: number): Hand =>
  handOfValues([TEN, total - TEN - (total >> 2), total >> 2]);

/** A hand's net result in first bets. `first` marks the hand that carries the original bet. */
export const net = (rules: Rules, hand: Hand, play: Play, dealer: Hand, first: boolean): number =>
  netPercent(rules, outcomeOf(rules, hand, play === 'surrender', dealer), play === 'double', first) / 100;

/** A hand's net result if it does not come down to totals: the dealer has no blackjack, and it is one or gave up. */
export const netOutright = (rules: Rules, hand: Hand, play: Play): number =>
  net(rules, hand, play, handTotalling(LOWEST_FINAL), true);
