// A round in words: for a screen reader, and for the steps of a replay.
import { moveOf, type RoundEvent, type Seat, summaryOf, type TableView, type Turn } from '@soft17/round';
import { cardName, type Cents, formatMoney, handOf, type Outcome, totalName } from '@soft17/rules';
import type { Frame } from './frames.ts';
import { isUsers, seatName } from './seats.ts';

const OUTCOMES: Record<Outcome, string> = {
  blackjack: 'blackjack',
  win: 'beats the dealer',
  dealerBust: 'the dealer busts',
  push: 'a tie',
  lostTie: 'the dealer wins the tie',
  loss: 'the dealer is higher',
  bust: 'bust',
  surrender: 'surrendered',
  dealerBlackjack: 'the dealer has blackjack',
};

const paid = (net: Cents): string =>
  net === 0 ? 'bet returned' : `${net > 0 ? 'won' : 'lost'} ${formatMoney(Math.abs(net))}`;

function onSeat(name: string, before: Seat | undefined, seat: Seat): string[] {
  if (!before) return [`${name}: bet ${formatMoney(seat.bet)}.`];
  // A split only moves cards that have been named already.
  if (before.hands.length !== seat.hands.length) return [];
  const lines = seat.hands.flatMap((hand, index) => {
    const who = seat.hands.length > 1 ? `${name}, hand ${index + 1}` : name;
    const { cards, result } = before.hands[index];
    const points = hand.cards.length > 1 ? `, ${totalName(summaryOf(seat, hand))}` : '';
    return [
      ...hand.cards.slice(cards.length).map((card) => `${who}: ${cardName(card)}${points}.`),
      ...(hand.result && !result
        ? [`${who}: ${OUTCOMES[hand.result.outcome]}, ${paid(hand.result.net)}.`]
        : []),
    ];
  });
  const net = seat.insurance?.net;
  return net === before.insurance?.net ? lines : [...lines, `${name}: insurance ${paid(net ?? 0)}.`];
}

function onDealer(before: TableView | undefined, { dealer, faceDown }: TableView): string[] {
  if (faceDown && !before?.faceDown) return ['Dealer: a card face down.'];
  const points = dealer.length > 1 ? `, ${totalName(handOf(dealer))}` : '';
  const turns = before?.faceDown ? 'turns over ' : '';
  return dealer.slice(before?.dealer.length).map((card) => `Dealer: ${turns}${cardName(card)}${points}.`);
}

/** What has changed since the frame before, a sentence for each move, card and result. It may be empty. */
export function commentaryOn(
  before: Frame | undefined,
  frame: Frame,
  events: readonly RoundEvent[],
): string[] {
  const { seats, turn } = frame.view;
  const move = before?.event !== frame.event && moveOf(events[frame.event]);
  const mover = before?.view.turn;
  const passed = turn && (turn.seat !== mover?.seat || turn.hand !== mover.hand);
  const choice = seats.filter(isUsers).length > 1 || (turn && seats[turn.seat].hands.length > 1);
  return [
    ...(move && mover ? [`${seatName(seats, mover.seat)}: ${move}.`] : []),
    ...onDealer(before?.view, frame.view),
    ...seats.flatMap((seat, index) => onSeat(seatName(seats, index), before?.view.seats[index], seat)),
    ...(passed && choice && isUsers(seats[turn.seat]) ? [turnCall(seats, turn)] : []),
  ];
}

function turnCall(seats: readonly Seat[], { seat: index, hand: place }: Turn): string {
  const seat = seats[index];
  const hand = seat.hands[place];
  const which = seat.hands.length > 1 ? ` hand ${place + 1}` : '';
  const points = hand.cards.length > 1 ? `, ${totalName(summaryOf(seat, hand))}` : '';
  return `${seatName(seats, index)} to play${which}${points}.`;
}
