// How each step of a round changes the table. Every function returns a new context.
import { type Card, type Cents } from '@soft17/rules';
import {
  inPlay,
  insuranceCost,
  type PlayerHand,
  type RoundContext,
  type Seat,
  seatToInsure,
  type Turn,
} from './context.ts';
import type { BetEvent } from './events.ts';

const newHand = (...cards: Card[]): PlayerHand => ({
  cards,
  doubled: false,
  surrendered: false,
  finished: false,
});

export const changeSeat = (context: RoundContext, seat: number, change: Partial<Seat>): RoundContext => ({
  ...context,
  seats: context.seats.with(seat, { ...context.seats[seat], ...change }),
});

export function changeHand(context: RoundContext, turn: Turn, change: Partial<PlayerHand>): RoundContext {
  const { hands } = context.seats[turn.seat];
  return changeSeat(context, turn.seat, { hands: hands.with(turn.hand, { ...hands[turn.hand], ...change }) });
}

/** The one place where money in hand changes. A stake is a negative amount. */
export function pay(context: RoundContext, seat: number, amount: Cents): RoundContext {
  const { ownFunds } = context.seats[seat];
  return ownFunds === undefined
    ? { ...context, bankroll: context.bankroll + amount }
    : changeSeat(context, seat, { ownFunds: ownFunds + amount });
}

const stakeBet = (context: RoundContext, seat: number): RoundContext =>
  pay(context, seat, -context.seats[seat].bet);

export function placeBets(context: RoundContext, { bets, ownFunds }: BetEvent): RoundContext {
  const seats = bets.map((bet, seat) => ({
    bet,
    ownFunds: ownFunds?.[seat] ?? undefined,
    hands: [newHand()],
  }));
  return bets.reduce<RoundContext>((table, _, seat) => stakeBet(table, seat), { ...context, seats });
}

export const dealTo = (context: RoundContext, turn: Turn, card: Card): RoundContext =>
  changeHand(context, turn, { cards: [...context.seats[turn.seat].hands[turn.hand].cards, card] });

export function answerInsurance(context: RoundContext, insures: boolean): RoundContext {
  const seat = seatToInsure(context);
  const stake = insures ? insuranceCost(context.seats[seat]) : 0;
  return pay(changeSeat(context, seat, { insurance: { stake } }), seat, -stake);
}

export function double(context: RoundContext): RoundContext {
  const turn = inPlay(context);
  return stakeBet(changeHand(context, turn, { doubled: true }), turn.seat);
}

/** The new hand goes directly after the one it came from, so it is played next. */
export function split(context: RoundContext): RoundContext {
  const { seat, hand } = inPlay(context);
  const { hands } = context.seats[seat];
  const halves = hands[hand].cards.map((card) => newHand(card));
  return stakeBet(changeSeat(context, seat, { hands: hands.toSpliced(hand, 1, ...halves) }), seat);
}

export const turnHoleCard = (context: RoundContext): RoundContext =>
  context.holeCard
    ? { ...context, dealer: [...context.dealer, context.holeCard], holeCard: undefined }
    : context;
