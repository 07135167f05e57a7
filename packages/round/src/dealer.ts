import { awaitsDealerBlackjack, awaitsDealerTotal, dealerHits, threatensBlackjack } from '@soft17/rules';
import { dealerHand, type RoundContext, summaryOf, upValue } from './context.ts';

/** Whether, for all that the players know before their turns, the dealer might hold blackjack. */
export const blackjackPossible = (context: RoundContext): boolean =>
  threatensBlackjack(upValue(context)) && context.rules.holeCard !== 'peek';

/** The house rule says draw, and some hand will be compared with the dealer's total. */
export const dealerMustDraw = (context: RoundContext): boolean =>
  dealerHits(context.rules, dealerHand(context)) &&
  context.seats.some((seat) =>
    seat.hands.some((hand) => awaitsDealerTotal(summaryOf(seat, hand), hand.surrendered)),
  );

/** With no hole card: the dealer's total is of no interest, but a blackjack would change a payout. */
export const secondCardMatters = (context: RoundContext): boolean =>
  context.dealer.length === 1 &&
  blackjackPossible(context) &&
  context.seats.some(
    (seat) =>
      Boolean(seat.insurance?.stake) ||
      seat.hands.some((hand, index) =>
        awaitsDealerBlackjack(
          context.rules,
          summaryOf(seat, hand),
          hand.surrendered,
          hand.doubled,
          index === 0,
        ),
      ),
  );
