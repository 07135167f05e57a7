// What a step means at the table, in a player's words. It reads only the view, which holds no hole card.
import { netOf, summaryOf, type TableView, turnOf, viewOf } from '@soft17/round';
import {
  type Card,
  cardName,
  type Cents,
  dealerHits,
  describeRule,
  formatMoney,
  type Hand,
  handOf,
  hardTotal,
  isBlackjack,
  isBust,
  type Rules,
  total,
  totalName,
} from '@soft17/rules';
import { stateById } from './chart.ts';
import { leafOf, type Step } from './timeline.ts';

const makes = (hand: Hand) => (isBust(hand) ? `and busts with ${total(hand)}` : `for ${totalName(hand)}`);

const named = (card: Card) => `${/^[A8]/.test(card) ? 'an' : 'a'} ${cardName(card).toLowerCase()}`;

function whyDealerDraws(rules: Rules, hand: Hand, verb: 'draws' | 'drew'): string {
  const draws = `The dealer ${verb} on ${totalName(hand)}`;
  if (total(hand) < 17) return `${draws}, because a dealer must draw on anything under 17.`;
  return rules.dealer === 'hits-every-soft'
    ? `${draws}, because this dealer counts every ace as 1, which makes only ${hardTotal(hand)}.`
    : `${draws}, because this table’s rule is “${describeRule('dealer', rules.dealer)}”.`;
}

function whyDealerStops({ rules, dealer }: TableView): string {
  const hand = handOf(dealer);
  if (isBlackjack(hand)) return 'The dealer has blackjack.';
  if (isBust(hand)) return `The dealer busts with ${total(hand)}.`;
  return dealerHits(rules, hand)
    ? `The dealer stops on ${totalName(hand)}, because no card could change a payout.`
    : `The dealer stands on ${totalName(hand)}, as this table’s rule says.`;
}

const nameOfSeat = ({ seats }: TableView, seat: number) =>
  seats.length > 1 ? `Seat ${seat + 1}` : 'The player';

function nameOfHand(view: TableView, seat: number, hand: number): string {
  const owner = nameOfSeat(view, seat);
  return view.seats[seat].hands.length > 1 ? `${owner}’s hand ${hand + 1}` : owner;
}

function whoGets(card: Card, before: TableView, view: TableView): string | undefined {
  if (view.dealer.length > before.dealer.length) {
    return view.dealer.length === 1
      ? `The dealer shows ${named(card)}.`
      : `The dealer gets ${named(card)}, ${makes(handOf(view.dealer))}.`;
  }
  for (const [place, seat] of view.seats.entries()) {
    const index = seat.hands.findIndex(({ cards }, at) => cards !== before.seats[place].hands[at].cards);
    if (index < 0) continue;
    const hand = seat.hands[index];
    const making = hand.cards.length > 1 ? `, ${makes(summaryOf(seat, hand))}` : '';
    return `${nameOfHand(view, place, index)} gets ${named(card)}${making}.`;
  }
  return undefined;
}

function whatHandCanDo(before: TableView, hasChoice: boolean): string | undefined {
  const turn = turnOf(before);
  if (!turn) return undefined;
  const seat = before.seats[turn.seat];
  const hand = summaryOf(seat, seat.hands[turn.hand]);
  const name = nameOfHand(before, turn.seat, turn.hand);
  if (isBust(hand)) return `${name} busts with ${total(hand)}.`;
  if (hasChoice) return `${name} has ${totalName(hand)}, and a choice to make.`;
  return `${name} has ${totalName(hand)} and ${total(hand) === 21 ? 'needs no' : 'may take no'} more cards.`;
}

/** In words, since a line may break between a minus sign and its amount. */
const fared = (net: Cents) =>
  net ? `${net > 0 ? 'wins' : 'loses'} ${formatMoney(Math.abs(net))}` : 'breaks even';

/** A draw on 17 or more is what a player will ask about, so the last word goes to it. */
function result(view: TableView): string {
  const drawnTo = view.dealer.map((_, count) => handOf(view.dealer.slice(0, count)));
  const surprise = drawnTo.findLast((hand) => total(hand) >= 17);
  const dealer = surprise ? whyDealerDraws(view.rules, surprise, 'drew') : whyDealerStops(view);
  const results = view.seats.map((seat, place) => `${nameOfSeat(view, place)} ${fared(netOf(seat))}.`);
  return [dealer, ...results].join(' ');
}

/** A sentence about these very cards, where the machine's own description can be bettered. */
function particulars({ transition, event, ...step }: Step): string | undefined {
  const [before, view] = [viewOf(step.before), viewOf(step.snapshot)];
  if (event?.type === 'CARD') return whoGets(event.card, before, view);
  if (view.phase === 'settlement') return result(view);
  if (transition?.guard === 'dealerMustDraw') return whyDealerDraws(view.rules, handOf(view.dealer), 'draws');
  if (step.snapshot.matches({ dealerPlay: 'finished' })) return whyDealerStops(view);
  if (before.faceDown && !view.faceDown) {
    return `The dealer turns over ${named(view.dealer[1])}, for ${totalName(handOf(view.dealer))}.`;
  }
  const checked = before.turn && transition?.source.endsWith('.checking');
  return checked ? whatHandCanDo(before, step.snapshot.hasTag('needsPlay')) : undefined;
}

export const storyOf = (step: Step): string =>
  particulars(step) ?? (step.transition ?? stateById.get(leafOf(step.snapshot)))?.description ?? '';
