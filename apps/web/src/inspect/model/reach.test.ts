import { PRESETS, seededRandom } from '@soft17/rules';
import { expect, test } from 'vitest';
import { STATES, TRANSITIONS } from './chart.ts';
import { randomRound, randomRules } from './fixtures/random-rounds.ts';
import { FULLEST, searchReach } from './reach.ts';
import { emptyRound } from './sandbox.ts';
import { partsOf, timelineOf } from './timeline.ts';

const PARTS = [...STATES, ...TRANSITIONS];

test.each([
  { rules: 'classic', never: 'deal.insurance deal.peeking splitHands.doubling' },
  { rules: 'mud', never: 'deal.holeCard deal.insurance deal.peeking splitHands.doubling' },
  { rules: 'vegas', never: '' },
  { rules: 'european', never: 'deal.holeCard deal.peeking' },
])('the states that $rules never reaches', async ({ rules, never }) => {
  const reach = await searchReach(PRESETS[rules]);
  const missed = STATES.filter(({ id }) => !reach.has(id));
  expect(missed.map(({ id }) => id.replace('round.', '')).join(' ')).toBe(never);
});

test('the fullest presets reach every state and transition', async () => {
  const reaches = await Promise.all(FULLEST.map((id) => searchReach(PRESETS[id])));
  expect(PARTS.filter(({ id }) => !reaches.some((reach) => reach.has(id)))).toEqual([]);
});

const random = seededRandom(6);
const tables = [PRESETS.classic, PRESETS.mud, ...Array.from({ length: 5 }, () => randomRules(random))];

test.each(tables)(
  'each round found gets there, and no random round gets anywhere sooner (%#)',
  async (rules) => {
    const reach = await searchReach(rules);
    for (const { id } of PARTS.filter(({ id }) => reach.has(id))) {
      expect(timelineOf({ ...emptyRound(rules), events: reach.get(id) }).flatMap(partsOf)).toContain(id);
    }
    const sooner = Array.from({ length: 60 }, (_, at) =>
      timelineOf(randomRound(rules, random, at % 9 ? 1 : 3)),
    )
      .flat()
      .flatMap((step) => partsOf(step).filter((id) => step.sent < (reach.get(id)?.length ?? Infinity)));
    expect([...new Set(sooner)]).toEqual([]);
  },
);
