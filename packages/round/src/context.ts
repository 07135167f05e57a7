import {
  type Card,
  cardValue,
  type Cents,
  type Hand,
  handOf,
  INSURANCE_PERCENT,
  offersInsurance,
  type Outcome,
  type Rules,
  type Spot,
  UNIT,
} from '@soft17/rules';

export interface PlayerHand {
  /** After a split, the first card is the pair card. */
  readonly cards: readonly Card[];
  readonly doubled: boolean;
  readonly surrendered: boolean;
  /** Whether the hand's turn is over. */
  readonly finished: boolean;
  /** Set once, when the hand is settled. */
  readonly result?: { readonly outcome: Outcome; readonly net: Cents };
}

export interface Seat {
  readonly bet: Cents;
  /** Money in hand, for a seat that does not play from the shared bankroll. */
  readonly ownFunds?: Cents;
  /** Set once the seat has answered; a stake of 0 means that it declined. */
  readonly insurance?: { readonly stake: Cents; readonly net?: Cents };
  readonly hands: readonly PlayerHand[];
}

/** Everything on the table. Whose turn it is follows from this, so there is no cursor to fall out of step. */
export interface RoundContext {
  readonly rules: Rules;
  /** Money in hand, which the seats share. Stakes have left it and return when they are settled. */
  readonly bankroll: Cents;
  readonly seats: readonly Seat[];
  /** The dealer's face-up cards. */
  readonly dealer: readonly Card[];
  /** The face-down card, until it is turned and joins `dealer`. */
  readonly holeCard?: Card;
}

/** A hand's place: its seat, and its position in that seat, both from 0. */
export interface Turn {
  readonly seat: number;
  readonly hand: number;
}

export const percentOfBet = (seat: Seat, percent: number): Cents => (seat.bet / UNIT) * percent;
export const insuranceCost = (seat: Seat): Cents => percentOfBet(seat, INSURANCE_PERCENT);
export const stakeOf = (seat: Seat, hand: PlayerHand): Cents => seat.bet * (hand.doubled ? 2 : 1);
const fundsOf = (context: RoundContext, seat: Seat): Cents => seat.ownFunds ?? context.bankroll;
export const summaryOf = (seat: Seat, hand: PlayerHand): Hand => handOf(hand.cards, seat.hands.length > 1);
export const upValue = (context: RoundContext): number => cardValue(context.dealer[0]);

/** What a seat has won or lost on everything that is settled so far. */
export const netOf = (seat: Seat): Cents =>
  seat.hands.reduce((net, hand) => net + (hand.result?.net ?? 0), seat.insurance?.net ?? 0);

/** The dealer's hand, hole card included. */
export const dealerHand = ({ dealer, holeCard }: RoundContext): Hand =>
  handOf(holeCard ? [...dealer, holeCard] : dealer);

/** The first seat that holds fewer than `cards` cards, or -1. */
export const seatShortOf = ({ seats }: RoundContext, cards: number): number =>
  seats.findIndex((seat) => seat.hands[0].cards.length < cards);

/** The first seat that can pay for insurance and has not answered, or -1. */
export const seatToInsure = (context: RoundContext): number =>
  offersInsurance(context.rules, upValue(context))
    ? context.seats.findIndex((seat) => !seat.insurance && fundsOf(context, seat) >= insuranceCost(seat))
    : -1;

/** The first unfinished hand, which is the one in play. */
export function turnOf({ seats }: RoundContext): Turn | undefined {
  const seat = seats.findIndex(({ hands }) => hands.some((hand) => !hand.finished));
  return seat < 0 ? undefined : { seat, hand: seats[seat].hands.findIndex((hand) => !hand.finished) };
}

/** The hand in play. Only for states in which there is one. */
export function inPlay(context: RoundContext): Turn {
  const turn = turnOf(context);
  if (!turn) throw new Error('No hand is in play');
  return turn;
}

/** The hand in play, as its player sees it. */
export function spotInPlay(context: RoundContext): Spot {
  const turn = inPlay(context);
  const seat = context.seats[turn.seat];
  return {
    cards: seat.hands[turn.hand].cards,
    up: context.dealer[0],
    hands: seat.hands.length,
    funded: fundsOf(context, seat) >= seat.bet,
  };
}
