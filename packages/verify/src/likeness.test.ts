import { moveEvent } from '@soft17/round';
import { PRESETS, RANKS, seededRandom } from '@soft17/rules';
import { expect, test } from 'vitest';
import { likeness } from './likeness.ts';
import { inTurns } from './position.ts';
import { referee } from './referee/referee.ts';
import { pairwiseCover } from './rule-sets.ts';

const results = ({ seats }) =>
  seats.flatMap(({ hands, insurance }) => [...hands.map((hand) => hand.result), insurance]);
const won = (table) => results(table).reduce((sum, result) => sum + (result?.net ?? 0), 0);

/** Plays random rounds, and gives the first state from which one event is seen to have two different effects. */
function firstUnlike(rules, keyOf, followed = () => true) {
  const random = seededRandom(1);
  const pick = (items) => items[random.below(items.length)];
  const effects = new Map();
  for (let round = 0; round < 600; round++) {
    const bets = pick([[700], [700], [1400, 700]]);
    const bankroll = 700 * (2 * bets.length - 1) + 350 * pick([0, 1, 2, 3, 4, 6, 40]);
    const cards = pick([RANKS, ['A', '5', 'T', 'K'], ['8', '8', '3', 'T']]);
    const events = [{ type: 'BET', bets }];
    for (let table = referee(rules, bankroll, events); table.ask.wants !== 'nothing';) {
      const { moves } = table.ask;
      events.push(moves ? moveEvent(pick(moves)) : { type: 'CARD', card: pick(cards) });
      const next = referee(rules, bankroll, events);
      const cause = `${keyOf(table)} then ${JSON.stringify(events.at(-1))}`;
      const effect = `${moves} ${keyOf(next)} ${won(next) - won(table)}`;
      if (followed(table, next)) {
        if ((effects.get(cause) ?? effect) !== effect) return `${cause}: ${effect}, or ${effects.get(cause)}`;
        effects.set(cause, effect);
      }
      table = next;
    }
  }
  return undefined;
}

test.each(pairwiseCover().slice(0, 4))(
  'merged states offer, lead to and pay the same: %#',
  { timeout: 60_000 },
  (rules) => {
    expect(firstUnlike(rules, (table) => likeness(table, false))).toBeUndefined();
    const inPlay = (table, next) => inTurns(table) && inTurns(next);
    expect(firstUnlike(rules, (table) => likeness(table, true), inPlay)).toBeUndefined();
  },
);

test('a merge that forgets too much is noticed', () => {
  expect(firstUnlike(PRESETS.vegas, (table) => likeness(table, true))).toMatch(/after a split/);
});
