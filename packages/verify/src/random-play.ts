// Full tables, which are too large to walk: seeded random rules, money, cards and moves, shrunk when they fail.
import { advance, MAX_SEATS, moveEvent, type RoundEvent, roundMachine, type TableView } from '@soft17/round';
import { type Card, parseRules, type Rank, RANKS, RULE_CHOICES, SUITS, UNIT } from '@soft17/rules';
import fc from 'fast-check';
import { moneyAccountedFor } from './invariants.ts';
import { insist, moneyBrought, opening, type Position, question, step } from './position.ts';
import { isAllowed } from './rule-sets.ts';
import type { Machine } from './send.ts';
import type { Breach } from './violation.ts';

const anyRules = fc
  .record(
    Object.fromEntries(
      Object.entries(RULE_CHOICES).map(([field, values]) => [field, fc.constantFrom<unknown>(...values)]),
    ),
  )
  .filter(isAllowed)
  .map((changes) => parseRules({ base: 'classic', ...changes }));

/** Often too little for one more bet, and often a cent either side of enough. */
const spareMoney = fc.oneof(
  fc.nat(500 * UNIT),
  fc
    .tuple(fc.nat(12), fc.constantFrom(0, 1, UNIT / 2 - 1))
    .map(([halves, cents]) => (halves * UNIT) / 2 + cents),
);

const anySeat = fc.record({
  bet: fc.oneof(fc.integer({ min: 1, max: 3 }), fc.integer({ min: 1, max: 50 })).map((units) => units * UNIT),
  own: fc.option(spareMoney, { freq: 2 }),
});

const anyRound = fc.record({
  rules: anyRules,
  seats: fc.oneof(
    fc.array(anySeat, { minLength: 1, maxLength: MAX_SEATS }),
    fc.array(anySeat, { minLength: MAX_SEATS, maxLength: MAX_SEATS }),
  ),
  spare: spareMoney,
  // Few ranks make many pairs.
  ranks: fc.oneof(fc.constant<Rank[]>([...RANKS]), fc.subarray([...RANKS], { minLength: 1, maxLength: 4 })),
  // One for each card or move. Past the end, the first rank comes and the first legal move is made.
  picks: fc.array(fc.noBias(fc.nat(52 * 15 - 1)), { maxLength: 300, size: 'max' }),
});

type Round = typeof anyRound extends fc.Arbitrary<infer Value> ? Value : never;

/** The frames that the app animates hold the money to the cent, and the dealer's second card only in his turn. */
function frameBreach(frame: TableView, to: Position): Breach | undefined {
  if (moneyAccountedFor(frame) !== moneyBrought(to))
    return ['money', 'a frame does not account for all the money'];
  const turned = frame.phase === 'dealerPlay' || frame.phase === 'settlement';
  return 'holeCard' in frame || (frame.dealer.length > 1 && !turned)
    ? ['hidden cards', 'a frame shows the hole card']
    : undefined;
}

function play({ rules, seats, spare, ranks, picks }: Round, machine: Machine): number {
  const bankroll = seats.reduce((sum, { bet, own }) => sum + (own === null ? bet : 0), spare);
  let position = opening(rules, bankroll, machine);
  const pick = <Item>(items: readonly Item[]) => items[(picks[position.events.length] ?? 0) % items.length];
  const cards = SUITS.flatMap((suit) => ranks.map((rank): Card => `${rank}${suit}`));
  const take = (event: RoundEvent) => question((position = step(position, event)));

  const decide = (event: RoundEvent) => {
    const from = position;
    take(event);
    while (position.table.ask.wants === 'card') take({ type: 'CARD', card: pick(cards) });
    const drawn = position.events
      .slice(from.events.length)
      .flatMap((event) => (event.type === 'CARD' ? event.card : []));
    for (const frame of advance(from.snapshot, event, () => drawn.shift() ?? 'T').frames) {
      insist(frameBreach(frame, position), position);
    }
  };

  const ownFunds = seats.map(({ bet, own }) => (own === null ? null : bet + own));
  decide({ type: 'BET', bets: seats.map(({ bet }) => bet), ownFunds });
  while (position.table.ask.moves) decide(moveEvent(pick(position.table.ask.moves)));
  return position.events.length;
}

/** Returns the number of steps checked. Throws the `Violation` of the smallest failing round that it finds. */
export function randomPlay(rounds: number, seed: number, machine: Machine = roundMachine): number {
  let steps = 0;
  const property = fc.property(anyRound, (round) => void (steps += play(round, machine)));
  const { failed, errorInstance } = fc.check(property, { numRuns: rounds, seed });
  if (failed) throw errorInstance;
  return steps;
}
