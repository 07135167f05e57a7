// Paying hands and insurance. Whatever is already settled is left alone, so nothing is paid twice.
import { type Hand, insurancePercent, netPercent, outcomeOf } from '@soft17/rules';
import { changeHand, changeSeat, pay } from './changes.ts';
import { dealerHand, percentOfBet, type RoundContext, stakeOf, summaryOf } from './context.ts';

/** Settles the open hands that `chosen` picks, and returns what is left of their stakes with their winnings. */
export function settleHands(
  context: RoundContext,
  chosen: (hand: Hand) => boolean = () => true,
): RoundContext {
  const { rules } = context;
  const dealer = dealerHand(context);
  let table = context;
  context.seats.forEach((seat, seatIndex) => {
    seat.hands.forEach((hand, handIndex) => {
      const summary = summaryOf(seat, hand);
      if (hand.result || !chosen(summary)) return;
      const outcome = outcomeOf(rules, summary, hand.surrendered, dealer);
      const net = percentOfBet(seat, netPercent(rules, outcome, hand.doubled, handIndex === 0));
      table = changeHand(
        table,
        { seat: seatIndex, hand: handIndex },
        { finished: true, result: { outcome, net } },
      );
      table = pay(table, seatIndex, stakeOf(seat, hand) + net);
    });
  });
  return table;
}

export function settleInsurance(context: RoundContext): RoundContext {
  return context.seats.reduce((table, seat, index) => {
    if (!seat.insurance?.stake || seat.insurance.net !== undefined) return table;
    const { stake } = seat.insurance;
    const net = percentOfBet(seat, insurancePercent(dealerHand(context)));
    return pay(changeSeat(table, index, { insurance: { stake, net } }), index, stake + net);
  }, context);
}
