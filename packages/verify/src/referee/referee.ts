// A round as a straight-line program that follows docs/rules.md step by step, with no statechart.
import type { Phase, RoundEvent } from '@soft17/round';
import type { Card, Cents, Move, Rules } from '@soft17/rules';
import {
  type Ending,
  endingOf,
  type Hand,
  houseDraws,
  isAceOrTen,
  isNatural,
  playsFor,
  resultOf,
} from './house.ts';

export interface Seat {
  bet: Cents;
  /** Seats that play from the bankroll share one purse. */
  purse: { cents: Cents };
  insurance?: { stake: Cents; net?: Cents };
  hands: Hand[];
}

/** What the round waits for: bets, a card (for `hand`, or else the dealer), one of `moves`, or nothing. */
export interface Ask {
  phase: Phase;
  wants: 'bet' | 'card' | 'move' | 'nothing';
  moves?: readonly Move[];
  seat?: Seat;
  hand?: Hand;
}

export interface Table {
  rules: Rules;
  bankroll: { cents: Cents };
  seats: Seat[];
  /** Every card of the dealer's, the hole card second. */
  dealer: Card[];
  faceDown: boolean;
  ask: Ask;
}

type Steps<Result = void> = Generator<Ask, Result, RoundEvent>;

const newHand = (cards: Card[]): Hand => ({
  cards,
  split: cards.length === 1,
  doubled: false,
  surrendered: false,
  finished: false,
});

function* deal(phase: Phase, cards: Card[], seat?: Seat, hand?: Hand): Steps {
  const event = yield { phase, wants: 'card', seat, hand };
  if (event.type === 'CARD') cards.push(event.card);
}

function payHand({ rules, dealer }: Table, seat: Seat, hand: Hand): void {
  hand.result = resultOf(rules, hand, seat.bet, hand === seat.hands[0], endingOf(dealer));
  hand.finished = true;
  seat.purse.cents += seat.bet * (hand.doubled ? 2 : 1) + hand.result.net;
}

function payInsurance({ seats, dealer }: Table): void {
  for (const { insurance, purse } of seats) {
    if (!insurance?.stake || insurance.net !== undefined) continue;
    insurance.net = endingOf(dealer) === 'blackjack' ? 2 * insurance.stake : -insurance.stake;
    purse.cents += insurance.stake + insurance.net;
  }
}

function* playSeat({ rules, dealer }: Table, seat: Seat): Steps {
  for (let index = 0; index < seat.hands.length; index++) {
    let hand = seat.hands[index];
    while (!hand.finished) {
      const phase = hand.split ? 'splitHands' : 'playerTurns';
      if (hand.cards.length === 1) yield* deal(phase, hand.cards, seat, hand);
      const moves = playsFor(rules, hand, dealer[0], seat.hands.length, seat.purse.cents >= seat.bet);
      const { type } = moves.length ? yield { phase, wants: 'move', moves, seat, hand } : { type: 'STAND' };
      if (type === 'DOUBLE' || type === 'SPLIT') seat.purse.cents -= seat.bet;
      hand.doubled = type === 'DOUBLE';
      hand.surrendered = type === 'SURRENDER';
      if (type === 'HIT' || type === 'DOUBLE') yield* deal(phase, hand.cards, seat, hand);
      if (type === 'SPLIT') {
        seat.hands.splice(index, 1, newHand([hand.cards[0]]), newHand([hand.cards[1]]));
        hand = seat.hands[index];
      } else hand.finished = type !== 'HIT';
    }
  }
}

/** Whether the ways that the dealer's hand could still end would pay some bet differently. */
function cardCouldMatter({ rules, seats, dealer }: Table): boolean {
  const mayBeBlackjack = dealer.length === 1 && isAceOrTen(dealer[0]);
  // A dealer who draws can always reach 21 and can always bust; no other total pays more or less than those.
  const endings: Ending[] = mayBeBlackjack ? [21, 'blackjack'] : [21];
  return seats.some(
    ({ bet, insurance, hands }) =>
      (mayBeBlackjack && insurance?.stake) ||
      hands.some((hand, index) => {
        const against = (ending: Ending) => resultOf(rules, hand, bet, index === 0, ending).net;
        return endings.some((ending) => against(ending) !== against(22));
      }),
  );
}

function* round(table: Table): Steps<Ask> {
  const { rules, seats, dealer } = table;
  const event = yield table.ask;
  for (const [index, bet] of (event.type === 'BET' ? event.bets : []).entries()) {
    const own = event.type === 'BET' ? event.ownFunds?.[index] : undefined;
    const purse = typeof own === 'number' ? { cents: own } : table.bankroll;
    purse.cents -= bet;
    seats.push({ bet, purse, hands: [newHand([])] });
  }

  for (const seat of seats) yield* deal('deal', seat.hands[0].cards, seat, seat.hands[0]);
  yield* deal('deal', dealer);
  for (const seat of seats) yield* deal('deal', seat.hands[0].cards, seat, seat.hands[0]);
  if (rules.holeCard !== 'none') {
    yield* deal('deal', dealer);
    table.faceDown = true;
  }

  for (const seat of rules.insurance && dealer[0][0] === 'A' ? seats : []) {
    if (seat.purse.cents < seat.bet / 2) continue;
    const { type } = yield { phase: 'deal', wants: 'move', moves: ['insure', 'decline'], seat };
    seat.insurance = { stake: type === 'INSURE' ? seat.bet / 2 : 0 };
    seat.purse.cents -= seat.insurance.stake;
  }

  const peeks = rules.holeCard === 'peek';
  if (!(peeks && endingOf(dealer) === 'blackjack')) {
    if (peeks) payInsurance(table);
    for (const seat of peeks || !isAceOrTen(dealer[0]) ? seats : []) {
      if (isNatural(seat.hands[0])) payHand(table, seat, seat.hands[0]);
    }
    for (const seat of seats) yield* playSeat(table, seat);
  }

  table.faceDown = false;
  while (houseDraws(rules, dealer) && cardCouldMatter(table)) yield* deal('dealerPlay', dealer);

  payInsurance(table);
  for (const seat of seats) for (const hand of seat.hands) if (!hand.result) payHand(table, seat, hand);
  return { phase: 'settlement', wants: 'nothing' };
}

/** The table as the rules say it must stand after these events, each of which is one that was asked for. */
export function referee(rules: Rules, cents: Cents, events: readonly RoundEvent[]): Table {
  const ask: Ask = { phase: 'bet', wants: 'bet' };
  const table: Table = { rules, bankroll: { cents }, seats: [], dealer: [], faceDown: false, ask };
  const steps = round(table);
  steps.next();
  for (const event of events) table.ask = steps.next(event).value;
  return table;
}

export const isAskedFor = ({ wants, moves }: Ask, { type }: RoundEvent): boolean =>
  type === 'BET' || type === 'CARD'
    ? wants === type.toLowerCase()
    : Boolean(moves?.includes(type.toLowerCase() as Move));
