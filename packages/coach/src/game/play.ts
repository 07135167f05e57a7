// Playing a round of free mode. Each step runs on to the user's next decision, or to settlement.
import {
  isSettled,
  moveEvent,
  netOf,
  recordOf,
  type RoundEvent,
  type RoundSnapshot,
  type Seat,
  spotOf,
  viewOf,
} from '@soft17/round';
import {
  type Cents,
  clearTable,
  draw,
  InputError,
  type Move,
  newShoe,
  type Rules,
  rulesKey,
  type Shoe,
} from '@soft17/rules';
import { formulaPlay } from '@soft17/strategy';
import type { Course } from '../course.ts';
import type { Grade } from '../grade.ts';
import { cardsIn, emptyRound, type Frame, proceed, type Round, roundOf } from './frames.ts';
import type { Game, GameChange } from './game.ts';
import { type Mark, newReview, reviewed } from './review.ts';
import { fundsBrought, isUsers } from './seats.ts';

/** Store the change, then play the frames. */
export interface GameStep extends GameChange {
  readonly frames: readonly Frame[];
}

type Table = Pick<Course, 'rules' | 'formula'>;

/** After a break of this many milliseconds, the next round begins a new session. */
const LONG_BREAK = 6 * 3_600_000;

/** The seat that the round is waiting for. */
export function seatToAct(snapshot: RoundSnapshot): Seat | undefined {
  const { seats, turn } = viewOf(snapshot);
  return turn && seats[turn.seat];
}

/** What the user's seats have won or lost so far. */
export const usersNet = (seats: readonly Seat[]): Cents =>
  seats.filter(isUsers).reduce((net, seat) => net + netOf(seat), 0);

interface Start {
  readonly round: Round;
  readonly shoe: Shoe;
  readonly marks: readonly Mark[];
}

function run(game: Game, { rules, formula }: Table, start: Start, first: RoundEvent, now: number): GameStep {
  let { round, shoe } = start;
  const frames: Frame[] = [];
  const send = (event: RoundEvent) => {
    const [next, shown] = proceed(round, event, () => {
      const [card, rest] = draw(shoe);
      shoe = rest;
      return card;
    });
    round = next;
    frames.push(...shown);
  };

  send(first);
  for (let seat = seatToAct(round.snapshot); seat && !isUsers(seat); seat = seatToAct(round.snapshot)) {
    const spot = spotOf(round.snapshot);
    send(moveEvent(spot ? formulaPlay(rules, formula, spot) : 'decline'));
  }

  const { marks } = start;
  const record = recordOf(rules, round.bankroll, round.events);
  const table = { record, marks, shoe };
  const { seats, bankroll } = round.snapshot.context;
  const places = seats.map(({ bet, ownFunds }) => (ownFunds === undefined ? { bet } : { bet, ownFunds }));
  if (!isSettled(round.snapshot)) return { game: { ...game, seats: places, table }, frames };

  const net = usersNet(seats);
  const staked = seats.filter(isUsers).reduce((sum, { bet }) => sum + bet, 0);
  const review = reviewed(game.review, { at: now, staked, net, marks }, formula.formulaEv);
  const rounds = game.rounds + 1;
  return {
    game: { bankroll, seats: places, table, rounds, review },
    entry: { at: now, net, round: { number: rounds, record, marks } },
    frames,
  };
}

/** The last round's cards go to the discards. Other rules mean another table, and so a new shoe. */
function nextShoe({ table }: Game, rules: Rules, seed: number): Shoe {
  if (!table) return newShoe(rules, seed);
  const last = roundOf(table.record);
  if (!isSettled(last.snapshot)) throw new InputError('Finish this round first.');
  return rulesKey(last.rules) === rulesKey(rules)
    ? clearTable(rules, { ...table.shoe, seed }, cardsIn(last.events))
    : newShoe(rules, seed);
}

/** Starts a round with one bet for each seat. `seed` is used if the cards are shuffled. */
export function dealRound(
  game: Game,
  table: Table,
  bets: readonly Cents[],
  seed: number,
  now: number,
): GameStep {
  const shoe = nextShoe(game, table.rules, seed);
  const review = now - game.review.at > LONG_BREAK ? newReview(game.bankroll) : game.review;
  const ownFunds = game.seats.map(fundsBrought);
  const start = { round: emptyRound(table.rules, game.bankroll), shoe, marks: [] };
  return run({ ...game, review }, table, start, { type: 'BET', bets, ownFunds }, now);
}

/** Makes the user's move. `table` must have the rules that the round began with. */
export function makeMove(
  game: Game,
  table: Table,
  move: Move,
  grade: Grade | undefined,
  now: number,
): GameStep {
  const round = game.table && roundOf(game.table.record);
  const seat = round && seatToAct(round.snapshot);
  if (!game.table || !round || !seat) throw new InputError('No hand is waiting for a move.');
  if (rulesKey(round.rules) !== rulesKey(table.rules)) throw new Error('A round ends under its own rules');
  const { shoe, marks } = game.table;
  const mark = grade && {
    event: round.events.length,
    advised: grade.advised,
    cost: grade.cost,
    bet: seat.bet,
  };
  return run(game, table, { round, shoe, marks: mark ? [...marks, mark] : marks }, moveEvent(move), now);
}
