// The quick part of `npm run verify`: the same checks on smaller bounds.
import { roundMachine } from '@soft17/round';
import { parseRules, PRESET_IDS, PRESETS, RULE_CHOICES } from '@soft17/rules';
import { describe, expect, test } from 'vitest';
import { unreached } from './coverage.ts';
import { compareEveryHand } from './every-hand.ts';
import { walkOneSeat } from './one-seat.ts';
import { randomPlay } from './random-play.ts';
import { pairwiseCover, TABLE_FIELDS } from './rule-sets.ts';
import { oneSeatFewRanks, twoSeats } from './scopes.ts';
import { walk } from './walk.ts';

const cover = pairwiseCover();

// A walk throws at the first broken invariant.
describe('the statechart does as the referee does', { timeout: 120_000 }, () => {
  test.each(PRESET_IDS)('one seat on few ranks: %s', (id) => {
    expect(walk(PRESETS[id], oneSeatFewRanks([0, 7.5])).states).toContain('settled');
  });

  test.each(cover.map((rules, at) => [at + 1, rules]))(
    'one seat on few ranks: pairwise set %i',
    (_, rules) => {
      expect(walk(rules, oneSeatFewRanks([2])).states).toContain('settled');
    },
  );

  test('two seats on few ranks', () => {
    expect(walk(PRESETS['vegas-s17'], twoSeats([2])).states).toContain('settled');
  });

  test('one seat on every card: mud', () => {
    for (const { states } of walkOneSeat(PRESETS.mud)) expect(states).toContain('settled');
  });

  test('random rounds of up to seven seats', () => {
    expect(randomPlay(200, 1)).toBeGreaterThan(200 * 5);
  });

  test('the rules package answers as the referee on every hand', () => {
    expect(compareEveryHand(cover.slice(0, 4)).answers).toBeGreaterThan(0);
  });
});

describe('the checks can fail', { timeout: 120_000 }, () => {
  test('nothing is dead, but a table without insurance or a peek leaves states unreached', () => {
    expect(unreached([PRESETS['vegas-s17'], PRESETS.european])).toEqual([]);
    expect(unreached([PRESETS.classic])).toEqual(
      expect.arrayContaining([
        'round.deal.insurance',
        'round.deal.peeking',
        'round.playerTurns.deciding:SURRENDER:0',
      ]),
    );
  });

  test('random play finds a fault that takes three seats to show', () => {
    const { seatWaiting } = roundMachine.implementations.guards;
    const skipsThirdSeat = roundMachine.provide({
      guards: { seatWaiting: (step) => seatWaiting(step) && !step.context.seats[1]?.hands[0].finished },
    });
    expect(() => randomPlay(200, 1, skipsThirdSeat)).toThrow(/^turn order: /);
  });
});

test('in the pairwise cover, any two settings meet unless the rules forbid them together', () => {
  const settings = TABLE_FIELDS.flatMap((field) => RULE_CHOICES[field].map((value) => [field, value]));
  const apart = settings.flatMap(([field, value], at) =>
    settings
      .slice(at)
      .filter(
        ([other, its]) =>
          other !== field && !cover.some((rules) => rules[field] === value && rules[other] === its),
      )
      .map(([other, its]) => ({ [field]: value, [other]: its })),
  );
  expect(apart).toEqual([
    { holeCard: 'peek', surrender: 'early' },
    { holeCard: 'peek', surrender: 'early-not-ace' },
  ]);
  for (const changes of apart) expect(() => parseRules({ base: 'classic', ...changes })).toThrow('surrender');
});
