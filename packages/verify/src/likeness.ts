// Which positions a walk treats as one. docs/statechart.md gives the argument for each merge.
import type { Card, Cents, Rules } from '@soft17/rules';
import { inTurns } from './position.ts';
import { bestTotal, endingOf, type Hand, isAceOrTen, isNatural, lowTotal, pips } from './referee/house.ts';
import type { Seat, Table } from './referee/referee.ts';

const totals = (cards: readonly Card[]) => `${lowTotal(cards)}/${bestTotal(cards)}`;
const maySplit = ({ cards }: Hand) =>
  cards.length < 2 || (cards.length === 2 && pips(cards[0]) === pips(cards[1]));

/** A hand with play still to come: its cards while it may become a pair, and after that its totals. */
function openHand(rules: Rules, hand: Hand): string {
  const { cards, split, doubled } = hand;
  if (maySplit(hand) && !doubled) {
    return `[${cards.map((card) => (rules.splitBy === 'rank' ? card[0] : pips(card))).join()}]`;
  }
  const splitAce = split && cards[0][0] === 'A' && !rules.hitSplitAces;
  return `${totals(cards)}${cards.length > 2 ? '+' : ''}${doubled ? 'D' : ''}${splitAce ? 'A' : ''}`;
}

/** A finished hand is only compared with 17 or more, so all lower totals are one, as are all busts. */
function finishedHand(hand: Hand): string {
  if (hand.surrendered) return 'surrendered';
  if (isNatural(hand)) return hand.result ? 'paid' : 'blackjack';
  return `${Math.min(Math.max(bestTotal(hand.cards), 16), 22)}${hand.doubled ? 'd' : ''}`;
}

/** Their order matters only where a dealer's blackjack takes the first hand's bet and returns the others. */
function finishedHands(rules: Rules, { hands }: Seat): string {
  const names = hands.filter((hand) => hand.finished).map(finishedHand);
  const firstApart = rules.holeCard !== 'peek' && rules.dealerBlackjackTakes === 'original-bet';
  return `${firstApart ? names.shift() : ''} ${names.sort().join()}`;
}

/** No less than the seat could still stake on doubles and splits. */
function stillToStake(rules: Rules, { bet, hands }: Seat): Cents {
  const open = hands.filter((hand) => !hand.finished && !hand.doubled && hand.cards.length <= 2);
  return bet * (open.length + (open.some(maySplit) ? 2 * (rules.maxHands - hands.length) : 0));
}

/** Money beyond what could be staked is all one. Once insurance is past, so is any part of the smallest bet. */
function funds({ rules, seats, ask }: Table, { purse }: Seat): number {
  const most = seats.reduce((sum, seat) => sum + stillToStake(rules, seat), 0);
  if (ask.phase === 'deal')
    return Math.min(purse.cents, most + seats.reduce((sum, { bet }) => sum + bet / 2, 0));
  const smallest = Math.min(...seats.map(({ bet }) => bet));
  const unit = seats.every(({ bet }) => bet % smallest === 0) ? smallest : 1;
  return Math.floor(Math.min(purse.cents, most) / unit);
}

/** The dealer's totals, and an ace or a ten as the upcard for as long as some rule asks about it. */
function dealerHand({ dealer, ask }: Table): string {
  if (dealer.length < 2) return dealer.map(pips).join();
  if (endingOf(dealer) === 'blackjack') return `blackjack ${pips(dealer[0])}`;
  const upMatters = (ask.phase === 'deal' || ask.phase === 'playerTurns') && isAceOrTen(dealer[0]);
  return `${totals(dealer)} ${upMatters ? pips(dealer[0]) : ''}`;
}

const hasSplit = ({ seats }: Table): boolean => seats.some(({ hands }) => hands.length > 1);

/**
 * Equal for positions that behave alike. With `playOnly`, positions between a split and the dealer's turn need
 * only play alike: the finished hands, the insurance and the dealer's cards are left out until then.
 */
export function likeness(table: Table, playOnly: boolean): string {
  const { rules, seats, ask, dealer } = table;
  if (ask.wants === 'nothing') return 'settled';
  if (ask.wants === 'bet') return `bankroll ${table.bankroll.cents}`;
  const forgets = playOnly && inTurns(table) && hasSplit(table);
  const maySurrender = rules.surrender === 'early-not-ace' && dealer[0]?.[0] === 'A';
  let key = `${ask.phase}${hasSplit(table) ? ' after a split' : ''} ${ask.wants} ${forgets ? maySurrender : dealerHand(table)}`;
  for (const seat of seats) {
    const { insurance, hands, bet, purse } = seat;
    const open = hands.filter((hand) => !hand.finished).map((hand) => openHand(rules, hand));
    key += `|${bet}${purse === table.bankroll ? '' : ' own'} ${funds(table, seat)} ${open.join(' ')}`;
    if (open.length) key += ` of ${hands.length}`;
    if (forgets) continue;
    const insured = insurance?.stake && insurance.net === undefined ? 'insured' : '';
    key += ` ${seat === ask.seat ? '*' : ''}${insured} ${finishedHands(rules, seat)}`;
  }
  return key;
}
