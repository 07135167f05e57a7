// What must hold of every snapshot at rest, judged against the referee's table after the same events.
import {
  moveEvent,
  phaseOf,
  type RoundContext,
  type RoundEvent,
  type RoundSnapshot,
  type RoundTag,
  viewOf,
  whyNot,
} from '@soft17/round';
import { type Card, type Cents, MOVES } from '@soft17/rules';
import { type Ask, isAskedFor, type Table } from './referee/referee.ts';
import { send } from './send.ts';
import type { Breach } from './violation.ts';

type Purses = Pick<RoundContext, 'bankroll' | 'seats'>;

const sameCards = (a: readonly Card[], b: readonly Card[]) =>
  a.length === b.length && a.every((card, index) => card === b[index]);

const differs = (what: string, found: unknown, due: unknown) =>
  `${what} is ${JSON.stringify(found) ?? 'missing'} but should be ${JSON.stringify(due) ?? 'missing'}`;

/** Money in hand and at stake, less all that has been won and plus all that has been lost. It never changes. */
export function moneyAccountedFor({ bankroll, seats }: Purses): Cents {
  let cents = bankroll;
  for (const { bet, ownFunds = 0, insurance, hands } of seats) {
    cents += ownFunds + (insurance?.net === undefined ? (insurance?.stake ?? 0) : -insurance.net);
    for (const { result, doubled } of hands) cents += result ? -result.net : bet * (doubled ? 2 : 1);
  }
  return cents;
}

function moneyBreach(context: RoundContext, brought: Cents): Breach | undefined {
  if (context.bankroll < 0 || context.seats.some(({ ownFunds = 0 }) => ownFunds < 0)) {
    return ['funds', 'more is staked than was in hand'];
  }
  const found = moneyAccountedFor(context);
  return found === brought ? undefined : ['money', differs('the money accounted for', found, brought)];
}

function cardsBreach({ seats, dealer, holeCard }: RoundContext, table: Table): Breach | undefined {
  const dealt =
    seats.length === table.seats.length &&
    table.seats.every(
      ({ hands }, seat) =>
        hands.length === seats[seat].hands.length &&
        hands.every(({ cards }, hand) => sameCards(cards, seats[seat].hands[hand].cards)),
    );
  if (!dealt) {
    const [found, due] = [seats, table.seats].map((all) => all.map(({ hands }) => hands.map((h) => h.cards)));
    return ['cards', differs('the seats’ cards', found, due)];
  }
  const held = holeCard ? [...dealer, holeCard] : dealer;
  if (!sameCards(held, table.dealer)) return ['cards', differs('the dealer’s hand', held, table.dealer)];
  return undefined;
}

function tagFor({ wants, hand }: Ask): RoundTag | undefined {
  if (wants === 'move') return hand ? 'needsPlay' : 'needsInsurance';
  return ({ bet: 'needsBet', card: 'needsCard', nothing: undefined } as const)[wants];
}

function turnBreach(snapshot: RoundSnapshot, { ask, faceDown }: Table): Breach | undefined {
  const [phase, tag] = [phaseOf(snapshot), tagFor(ask)];
  if (snapshot.status === 'active' && snapshot.tags.size === 0)
    return ['progress', `${phase} waits for nothing`];
  if (phase !== ask.phase || (tag ? !snapshot.hasTag(tag) : snapshot.status !== 'done')) {
    const dealers = [phase, ask.phase].every((name) => name === 'dealerPlay' || name === 'settlement');
    const [found, due] = [[phase, ...snapshot.tags].join(' '), [ask.phase, tag].join(' ').trim()];
    return [dealers ? 'dealer' : 'turn order', differs('the state', found, due)];
  }
  if ((snapshot.context.holeCard !== undefined) === faceDown) return undefined;
  return ['hidden cards', `the hole card should be face ${faceDown ? 'down' : 'up'}`];
}

function betsBreach({ seats, bankroll }: RoundContext, table: Table): Breach | undefined {
  for (const [index, due] of table.seats.entries()) {
    const { insurance, hands } = seats[index];
    for (const [place, { result, doubled, surrendered, finished }] of due.hands.entries()) {
      const hand = hands[place];
      if (hand.result?.net !== result?.net || hand.result?.outcome !== result?.outcome) {
        const detail = differs(`the result of seat ${index + 1}’s hand ${place + 1}`, hand.result, result);
        return [hand.result && result ? 'payout' : 'settled once', detail];
      }
      if (hand.finished !== finished || hand.doubled !== doubled || hand.surrendered !== surrendered) {
        return ['turn order', differs(`seat ${index + 1}’s hand ${place + 1}`, hand, due.hands[place])];
      }
    }
    if (insurance?.stake !== due.insurance?.stake || insurance?.net !== due.insurance?.net) {
      return ['payout', differs(`seat ${index + 1}’s insurance`, insurance, due.insurance)];
    }
  }
  for (const [index, { bet, purse }] of table.seats.entries()) {
    const found = [seats[index].bet, seats[index].ownFunds ?? bankroll];
    if (found[0] !== bet || found[1] !== purse.cents) {
      return ['money', differs(`seat ${index + 1}’s bet and funds`, found, [bet, purse.cents])];
    }
  }
  return undefined;
}

/** Checked after every event. `brought` is all the money that came to the table. */
export const tableBreach = (snapshot: RoundSnapshot, table: Table, brought: Cents): Breach | undefined =>
  moneyBreach(snapshot.context, brought) ??
  cardsBreach(snapshot.context, table) ??
  turnBreach(snapshot, table) ??
  betsBreach(snapshot.context, table);

const PROBES: RoundEvent[] = [
  ...MOVES.map(moveEvent),
  { type: 'CARD', card: '2' },
  { type: 'BET', bets: [100] },
];
const NOT_A_CARD = { type: 'CARD', card: 'X' as Card } as const;

/** The first event that is taken against the rules, refused against them, or refused but not without effect. */
export function wrongAnswer(snapshot: RoundSnapshot, { ask }: Table): [Breach, RoundEvent] | undefined {
  for (const event of PROBES) {
    const legal = isAskedFor(ask, event);
    if (snapshot.can(event) !== legal || !whyNot(snapshot, event) !== legal) {
      return [['legal moves', `${event.type} should be ${legal ? 'accepted' : 'refused'}`], event];
    }
    if (!legal && send(snapshot, event) !== snapshot) {
      return [['legal moves', `a refused ${event.type} changes the table`], event];
    }
  }
  return snapshot.can(NOT_A_CARD)
    ? [['legal moves', 'X is taken for a card'], { type: 'CARD', card: 'T' }]
    : undefined;
}

/** The view points at the hand that is asked, and shows the dealer's face-up cards and no others. */
export function viewBreach(
  snapshot: RoundSnapshot,
  { ask, seats, dealer, faceDown }: Table,
): Breach | undefined {
  const view = viewOf(snapshot);
  if (view.faceDown !== faceDown || !sameCards(view.dealer, faceDown ? dealer.slice(0, 1) : dealer)) {
    return ['hidden cards', `the view shows ${view.dealer.join(' ')} of the dealer’s ${dealer.join(' ')}`];
  }
  const { seat, hand, phase, wants } = ask;
  const turn =
    seat && (phase !== 'deal' || wants === 'move')
      ? { seat: seats.indexOf(seat), hand: hand ? seat.hands.indexOf(hand) : 0 }
      : undefined;
  const same = view.turn?.seat === turn?.seat && view.turn?.hand === turn?.hand;
  return same ? undefined : ['turn order', differs('the turn shown', view.turn, turn)];
}
