import {
  addCard,
  EMPTY_HAND,
  handOf,
  isBust,
  netPercent,
  outcomeOf,
  parseRules,
  PRESETS,
  RANKS,
} from '@soft17/rules';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { anyRules, samples } from './fixtures/arbitrary.ts';
import { enumeration, less, overCards } from './fixtures/enumeration.ts';
import { fullCounts, insuranceValue, solve, spotValues } from './index.ts';

const value = fc.integer({ min: 1, max: 10 });
const ranks = (values) => values.map((value) => RANKS[value - 1]);

/** A shoe of a few values and plenty of tens, so that enumerating it is quick and no round can empty it. */
const lopsidedShoe = (values, tens) =>
  fc
    .tuple(
      fc.array(value, { minLength: values, maxLength: values }),
      fc.integer({ min: tens, max: tens + 4 }),
    )
    .map(([few, tens]) =>
      Array.from({ length: 10 }, (_, at) =>
        at === 9 ? tens : 2 * few.filter((value) => value === at + 1).length,
      ),
    );

function expectEnumerated(rules, rest, cards, up, hands) {
  const shoe = rest.map(
    (count, at) =>
      count + [...cards, up, ...Array(hands - 1).fill(cards[0])].filter((value) => value === at + 1).length,
  );
  const spot = { cards: ranks(cards), up: RANKS[up - 1], hands, funded: true };
  const expected = enumeration(rules, up).values(rest, handOf(spot.cards, hands > 1), cards[0], hands);
  const near = Object.fromEntries(
    Object.entries(expected).map(([play, value]) => [play, expect.closeTo(value, 11)]),
  );
  expect(spotValues(rules, spot, shoe), JSON.stringify({ rules, spot, shoe })).toEqual(near);
}

describe('against a plain enumeration, on random rules', { timeout: 120_000 }, () => {
  test('hands of any size, before and after a split', () => {
    const cards = fc
      .array(value, { minLength: 2, maxLength: 4 })
      .filter((cards) => cards[0] !== cards[1] && !isBust(handOf(ranks(cards))));
    const spots = fc.tuple(
      anyRules,
      lopsidedShoe(7, 11),
      cards,
      fc.oneof(value, fc.constantFrom(1, 10)),
      fc.constantFrom(1, 1, 2),
    );
    for (const spot of samples(spots, 150, 1)) expectEnumerated(...spot);
  });

  test('stiff hands from a large shoe, where hits that cannot gain are skipped', () => {
    const shoe = fc.array(fc.integer({ min: 0, max: 40 }), { minLength: 10, maxLength: 10 });
    const spots = fc.tuple(anyRules, shoe, fc.integer({ min: 3, max: 7 }), fc.integer({ min: 6, max: 10 }));
    for (const [rules, rest, card, up] of samples(spots, 10, 2))
      expectEnumerated(rules, rest, [10, card], up, 1);
  });

  test('splits and resplits, with every hand dealt from the one shoe', () => {
    const spots = fc.tuple(
      anyRules,
      lopsidedShoe(2, 13),
      value,
      fc.oneof(value, fc.constantFrom(1, 10)),
      fc.nat(4),
      fc.constantFrom(1, 1, 2),
    );
    for (const [rules, rest, pair, up, more, hands] of samples(spots, 60, 3)) {
      rest[pair - 1] += more;
      expectEnumerated({ ...rules, splitBy: 'value' }, rest, [pair, pair], up, hands);
    }
  });

  test('whole games', () => {
    for (const [someRules, shoe] of samples(fc.tuple(anyRules, lopsidedShoe(3, 14)), 8, 4)) {
      const rules = { ...someRules, splitBy: 'value' };
      const ev = overCards(shoe, (up, rest) => {
        const { values, peeked } = enumeration(rules, up);
        return overCards(rest, (first, rest) =>
          overCards(rest, (second, rest) => {
            const hand = addCard(addCard(EMPTY_HAND, first), second);
            const lost =
              netPercent(rules, outcomeOf(rules, hand, false, handOf(['A', 'T'])), false, true) / 100;
            const played = 1 - peeked(rest);
            return (
              (1 - played) * lost + (played && played * Math.max(...Object.values(values(rest, hand, first))))
            );
          }),
        );
      });
      expect(solve(rules, shoe).ev, JSON.stringify({ rules, shoe })).toBeCloseTo(ev, 11);
    }
  });
});

test('where only equal ranks split, only that share of ten-value pairs is split', () => {
  // The dealer's 6 always busts, so each pair of tens that may be split wins one more bet.
  const shoe = [0, 0, 0, 0, 0, 1, 0, 0, 0, 96];
  const [byRank, byValue] = ['rank', 'value'].map((splitBy) =>
    solve(parseRules({ base: 'classic', splitBy }), shoe),
  );
  const pair = byValue.hands.find(({ hand, up }) => hand === 'T T' && up === '6');
  expect(pair.ev).toMatchObject({ stand: 1, split: 2 });
  expect(byValue.ev - byRank.ev).toBeCloseTo(pair.chance * (1 - 23 / 95), 12);
});

test('ten-values are resplit only with the same rank', () => {
  const spot = { cards: ['K', 'K'], up: '6', hands: 1, funded: true };
  const rules = parseRules({ base: 'classic', maxHands: 3 });
  const neither = (72 / 94) * (71 / 93);
  expect(spotValues(rules, spot, [0, 0, 0, 0, 0, 1, 0, 0, 0, 96]).split).toBeCloseTo(3 - neither, 12);
});

test.each([
  { why: 'no funds', cards: ['8', '8'], hands: 1, funded: false, plays: ['hit', 'stand', 'surrender'] },
  { why: 'the hand limit', cards: ['8', '8'], hands: 4, funded: true, plays: ['hit', 'stand', 'double'] },
  { why: 'split aces', cards: ['A', 'A'], hands: 2, funded: true, plays: ['stand', 'split'] },
  { why: '21', cards: ['7', '7', '7'], hands: 1, funded: true, plays: ['stand'] },
])('only legal plays have a value: $why', ({ plays, ...spot }) => {
  expect(Object.keys(spotValues(PRESETS['vegas-s17'], { ...spot, up: '6' }))).toEqual(plays);
});

test('a solution has all 550 starting hands, with the values of each spot', () => {
  const { hands } = solve(PRESETS.classic);
  expect(hands).toHaveLength(550);
  expect(hands.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1, 12);
  expect(hands.find(({ hand, up }) => hand === '8 8' && up === '7')).toMatchObject({
    best: 'split',
    ev: spotValues(PRESETS.classic, { cards: ['8', '8'], up: '7', hands: 1, funded: true }),
  });
});

test('a shoe in which the peek can be certain has a value, and no values for the hands never played', () => {
  const { ev, hands } = solve(PRESETS.vegas, [1, 0, 0, 0, 0, 0, 0, 0, 0, 19]);
  // The one ace goes to the player (2 in 20) or the dealer (2 in 20). Otherwise 20 ties 20, and splitting to
  // four hands draws 6 of the 16 cards left in search of it.
  expect(ev).toBeCloseTo(0.1 * 1.5 - 0.1 + (0.8 * 6) / 16, 12);
  expect(hands.map(({ up }) => up)).toEqual(['T', 'T']);
});

test('insurance is worth half a bet at 2 to 1 on the share of tens', () => {
  expect(insuranceValue(PRESETS.vegas, ['K', '7'])).toBeCloseTo((1.5 * 95) / 309 - 0.5, 12);
  expect(insuranceValue(PRESETS.vegas, ['2', '3'], less(fullCounts(1), 4))).toBeCloseTo(0, 12);
});
