import {
  abbreviateRules,
  type Card,
  type Cents,
  type Move,
  parseCards,
  parsedBy,
  parseInput,
  parseMoves,
  parseRules,
  quote,
  type Rules,
  type RulesInput,
  toCents,
  toUnits,
} from '@soft17/rules';
import * as v from 'valibot';
import { MAX_SEATS } from './bets.ts';
import { type BetEvent, moveOf, type RoundEvent } from './events.ts';

/** A round as it is written down and shared. Money is in units. */
export interface RoundRecord {
  readonly rules: RulesInput;
  readonly bankroll: number;
  readonly bets: readonly number[];
  /** In the order they are dealt, such as `'A 9 Kh 8'`. Spare cards are allowed. */
  readonly cards: string;
  /** In the order they are made, such as `'split hit stand'`. */
  readonly moves: string;
  /** For each seat, the money it brings, or null if it plays from `bankroll`. */
  readonly ownFunds?: readonly (number | null)[];
}

/** A record that has been read and checked, but not yet played. Money is in cents. */
export interface Script {
  readonly rules: Rules;
  readonly bankroll: Cents;
  readonly bet: BetEvent;
  readonly cards: readonly Card[];
  readonly moves: readonly Move[];
}

/** The most characters in a record's cards, and in its moves. */
const MAX_LIST_LENGTH = 10_000;
/** The most money in a record, in units. Far larger sums would not stay exact to the cent. */
const MAX_MONEY = 1e12;

const number = (message: string) =>
  v.number(({ input }) =>
    typeof input === 'string' ? `must be a number, not the text ${quote(input)}` : message,
  );

const amount = 'must be an amount from 0 to 1,000,000,000,000, in whole cents';
const money = v.pipe(
  number(amount),
  v.check((units) => units >= 0 && units <= MAX_MONEY && toUnits(toCents(units)) === units, amount),
  v.transform(toCents),
);

const whole = 'must be a whole number of at least 1';
const tooLarge = 'must be at most 1,000,000,000,000';
const bet = v.pipe(
  number(whole),
  v.integer(whole),
  v.minValue(1, whole),
  v.maxValue(MAX_MONEY, tooLarge),
  v.transform(toCents),
);

const perSeat = <Item extends v.GenericSchema>(item: Item) => {
  const message = `must be a list for 1 to ${MAX_SEATS} seats`;
  const seats = v.custom(
    (list) => Array.isArray(list) && list.length > 0 && list.length <= MAX_SEATS,
    message,
  );
  return v.pipe(seats, v.array(item));
};

const list = <Item>(parse: (text: string) => Item[]) =>
  v.pipe(
    v.union([v.string(), v.array(v.union([v.string(), v.number()]))], 'must be text, with spaces between'),
    v.transform((items) => (typeof items === 'string' ? items : items.join(' '))),
    v.maxLength(MAX_LIST_LENGTH, `is longer than the limit of ${MAX_LIST_LENGTH} characters`),
    parsedBy(parse),
  );

const recordSchema = v.object(
  {
    rules: v.pipe(v.unknown(), parsedBy(parseRules)),
    bankroll: money,
    bets: perSeat(bet),
    cards: list(parseCards),
    moves: v.optional(list(parseMoves), ''),
    ownFunds: v.optional(perSeat(v.nullable(money))),
  },
  'must be an object with rules, bankroll, bets, cards and moves',
);

/** Reads a round record. Other keys are ignored. */
export function parseRecord(record: unknown): Script {
  const { bets, ownFunds, ...rest } = parseInput(recordSchema, record, 'record');
  return { ...rest, bet: { type: 'BET', bets, ownFunds } };
}

/** Writes down a round from the events that it has taken so far. */
export function recordOf(rules: Rules, bankroll: Cents, events: readonly RoundEvent[]): RoundRecord {
  const { bets = [], ownFunds = [] } = events.find((event) => event.type === 'BET') ?? {};
  return {
    rules: abbreviateRules(rules),
    bankroll: toUnits(bankroll),
    bets: bets.map(toUnits),
    cards: events.flatMap((event) => (event.type === 'CARD' ? event.card : [])).join(' '),
    moves: events.flatMap((event) => moveOf(event) ?? []).join(' '),
    ...(ownFunds.some((funds) => funds !== null) && {
      ownFunds: ownFunds.map((funds) => (funds === null ? null : toUnits(funds))),
    }),
  };
}
