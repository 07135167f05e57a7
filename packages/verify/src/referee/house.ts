// The rules of docs/rules.md a second time, over plain lists of cards. The referee shares only types with the
// code that it judges (dependency-cruiser holds it to that), so a fault there cannot hide by being repeated here.
import type { Card, Cents, Outcome, Play, Rules } from '@soft17/rules';

export interface Hand {
  cards: Card[];
  /** Whether it came from a split. */
  split: boolean;
  doubled: boolean;
  surrendered: boolean;
  finished: boolean;
  result?: Result;
}

export interface Result {
  outcome: Outcome;
  net: Cents;
}

/** All that a payout needs to know of the dealer: a total, or that it is a blackjack. */
export type Ending = number | 'blackjack';

export const pips = (card: Card): number => 'A23456789'.indexOf(card[0]) + 1 || 10;
export const lowTotal = (cards: readonly Card[]): number => cards.reduce((sum, card) => sum + pips(card), 0);

export function bestTotal(cards: readonly Card[]): number {
  const low = lowTotal(cards);
  return low + 10 <= 21 && cards.some((card) => card[0] === 'A') ? low + 10 : low;
}

export const endingOf = (cards: readonly Card[]): Ending =>
  cards.length === 2 && bestTotal(cards) === 21 ? 'blackjack' : bestTotal(cards);

export const isNatural = (hand: Hand): boolean => !hand.split && endingOf(hand.cards) === 'blackjack';
export const isAceOrTen = (card: Card): boolean => pips(card) === 1 || pips(card) === 10;

/** The plays that a player is offered. None means that the hand stands by itself. */
export function playsFor(
  rules: Rules,
  { cards, split }: Hand,
  up: Card,
  hands: number,
  funded: boolean,
): Play[] {
  const total = bestTotal(cards);
  if (total >= 21) return [];
  const [first, second] = cards;
  const two = cards.length === 2;
  const splitAce = split && first[0] === 'A';
  const pair = two && (rules.splitBy === 'rank' ? first[0] === second[0] : pips(first) === pips(second));
  const splits = pair && funded && hands < rules.maxHands && (!splitAce || rules.resplitAces);
  if (splitAce && !rules.hitSplitAces) return splits ? ['stand', 'split'] : [];

  const plays: Play[] = ['hit', 'stand'];
  const doubles =
    rules.doubleOn === 'any' || total === 10 || total === 11 || (total === 9 && rules.doubleOn === '9-11');
  if (two && funded && doubles && (!split || rules.doubleAfterSplit)) plays.push('double');
  if (splits) plays.push('split');
  const surrenders = rules.surrender === 'early-not-ace' ? up[0] !== 'A' : rules.surrender !== 'none';
  if (two && !split && surrenders) plays.push('surrender');
  return plays;
}

/** Whether the house rule alone has the dealer draw. */
export function houseDraws(rules: Rules, cards: readonly Card[]): boolean {
  if (endingOf(cards) === 'blackjack') return false;
  const [low, best] = [lowTotal(cards), bestTotal(cards)];
  if (rules.dealer === 'hits-every-soft') return low <= 16;
  return best <= 16 || (rules.dealer === 'hits-soft-17' && best === 17 && low === 7);
}

/** What a hand wins or loses. `first` marks the hand that carries the seat's first bet. */
export function resultOf(rules: Rules, hand: Hand, bet: Cents, first: boolean, dealer: Ending): Result {
  const stake = hand.doubled ? bet + bet : bet;
  const total = bestTotal(hand.cards);
  const tie: Result =
    rules.ties === 'dealer' ? { outcome: 'lostTie', net: -stake } : { outcome: 'push', net: 0 };
  if (hand.surrendered && (dealer !== 'blackjack' || rules.surrender !== 'late')) {
    return { outcome: 'surrender', net: -bet / 2 };
  }
  if (isNatural(hand)) {
    if (dealer === 'blackjack') return tie;
    const [won, staked] = rules.blackjackPays.split(':').map(Number);
    return { outcome: 'blackjack', net: (bet * won) / staked };
  }
  if (dealer === 'blackjack') {
    const firstBet = first ? -bet : 0;
    return { outcome: 'dealerBlackjack', net: rules.dealerBlackjackTakes === 'all-bets' ? -stake : firstBet };
  }
  if (total > 21) return { outcome: 'bust', net: -stake };
  if (dealer > 21) return { outcome: 'dealerBust', net: stake };
  if (total === dealer) return tie;
  return total > dealer ? { outcome: 'win', net: stake } : { outcome: 'loss', net: -stake };
}
