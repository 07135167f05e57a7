import {
  addCard,
  EMPTY_HAND,
  isBlackjack,
  isBust,
  legalPlays,
  parseRules,
  PRESETS,
  RANKS,
  spotHand,
} from '@soft17/rules';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { anyRules, samples } from './fixtures/arbitrary.ts';
import {
  cellById,
  cellName,
  cellOf,
  chartOf,
  deriveFormula,
  formulaPlay,
  hint,
  placeOf,
  solve,
} from './index.ts';

const vegas = deriveFormula(PRESETS.vegas);
const spot = (cards, up, more = {}) => ({ cards: cards.split(' '), up, hands: 1, funded: true, ...more });

// House edges of the chart itself in percent, shuffled every round, with late surrender, from hhoppe/blackjack.
test.each([
  { dealer: 'hits-soft-17', decks: 1, edge: 0.013 },
  { dealer: 'hits-soft-17', decks: 2, edge: 0.328 },
  { dealer: 'hits-soft-17', decks: 6, edge: 0.53 },
  { dealer: 'stands-soft-17', decks: 1, edge: -0.161 },
  { dealer: 'stands-soft-17', decks: 2, edge: 0.144 },
  { dealer: 'stands-soft-17', decks: 8, edge: 0.357 },
])('the chart gives the house $edge% with $decks decks, $dealer', ({ edge, ...rules }) => {
  const { formulaEv } = deriveFormula(parseRules({ base: 'vegas', surrender: 'late', ...rules }));
  expect(Math.abs(-100 * formulaEv - edge)).toBeLessThan(0.005);
});

describe.each(samples(anyRules, 3, 5))('random rules %#', (rules) => {
  test('the formula is legal, agrees with the hint, and comes close to best play', () => {
    const formula = deriveFormula(rules);
    expect(formula.ev).toBeCloseTo(solve(rules).ev, 12);
    expect(formula.ev - formula.formulaEv).toBeGreaterThan(-1e-12);
    expect(formula.ev - formula.formulaEv).toBeLessThan(1e-3);
    expect(JSON.parse(JSON.stringify(formula))).toEqual(formula);
    const card = fc.constantFrom(...RANKS);
    const cards = fc.oneof(
      fc.array(card, { minLength: 2, maxLength: 3 }),
      card.map((card) => [card, card]),
    );
    const spots = fc
      .record({ cards, up: card, hands: fc.integer({ min: 1, max: rules.maxHands }), funded: fc.boolean() })
      .filter((spot) => !isBust(spotHand(spot)));
    samples(spots, 500, 6).forEach((spot, at) => {
      expect(legalPlays(rules, spot)).toContain(formulaPlay(rules, formula, spot));
      if (at >= 20) return;
      const unsplit = formulaPlay(rules, formula, { ...spot, hands: 1, funded: true });
      expect(hint(rules, { hand: spot.cards, up: spot.up }).move).toBe(unsplit);
    });
  }, 60_000);
});

test.each([
  { spot: spot('T 6', 'K'), id: 'hard 16 v T', name: 'Hard 16 against a 10' },
  { spot: spot('A 3 4', 'A'), id: 'soft 18 v A', name: 'Soft 18 against an ace' },
  { spot: spot('A A', '8'), id: 'pair A v 8', name: 'Pair of aces against an 8' },
  { spot: spot('K J', '6'), id: 'pair T v 6', name: 'Pair of 10s against a 6' },
  { spot: spot('2 2', '6', { hands: 4 }), id: 'hard 4 v 6', name: 'Hard 4 against a 6' },
  { spot: spot('A A', '6', { funded: false }), id: 'soft 12 v 6', name: 'Soft 12 against a 6' },
])('$name', ({ spot, id, name }) => {
  expect(cellOf(PRESETS.vegas, spot)).toBe(id);
  expect(cellName(id)).toBe(name);
  expect(cellById(vegas, id)).toMatchObject({ id, ...placeOf(id) });
});

test('a hand with no choice has no cell', () => {
  expect(cellOf(PRESETS.vegas, spot('A K', '6'))).toBeUndefined();
  expect(cellOf(PRESETS.vegas, spot('A 5', '6', { hands: 2 }))).toBeUndefined();
});

test('the well-known exceptions by composition are listed', () => {
  const cards = (id) => cellById(vegas, id).exceptions.map(({ cards, play }) => `${cards}: ${play}`);
  expect(cards('hard 16 v T')).toContain('7 5 4: stand');
  expect(cards('hard 16 v T')).not.toContain('T 6: stand');
  expect(cards('hard 20 v 6')).toEqual([]);
  const { exceptions } = cellById(deriveFormula(PRESETS['single-deck']), 'hard 12 v 4');
  const { ev } = hint(PRESETS['single-deck'], { hand: 'T 2', up: '4' });
  expect(exceptions).toContainEqual({
    cards: 'T 2',
    play: 'hit',
    gain: expect.closeTo(ev.hit - ev.stand, 12),
  });
});

test('surrender falls back on hitting, standing or splitting', () => {
  const { hard, pairs } = chartOf(deriveFormula(parseRules({ base: 'vegas', surrender: 'late' })));
  expect([hard[16][9], hard[17][9], pairs[8][9]]).toEqual(['Rh', 'Rs', 'Rp']);
});

test('split aces that may not draw are split again rather than left, though the chart hits the pair', () => {
  const rules = parseRules({ base: 'european', maxHands: 4, resplitAces: true });
  const formula = deriveFormula(rules);
  expect([1, 2].map((hands) => formulaPlay(rules, formula, spot('A A', 'A', { hands })))).toEqual([
    'hit',
    'split',
  ]);
});

test('frequencies match the decisions met in dealt rounds', () => {
  // Plays the chart from a fresh six-deck shoe each round, with a small generator for speed.
  const [rules, rounds, met] = [PRESETS.vegas, 100_000, new Map()];
  let seed = 1;
  for (let round = 0; round < rounds; round++) {
    const dealt = new Set();
    const draw = () => {
      do seed = (seed * 48271) % 2147483647;
      while (dealt.has(seed % 312));
      dealt.add(seed % 312);
      return seed % 13;
    };
    const [up, hole] = [draw(), draw()];
    if (isBlackjack(addCard(addCard(EMPTY_HAND, up + 1), hole + 1))) continue;
    const hands = [[RANKS[draw()]]];
    for (const cards of hands) {
      for (let play = 'hit'; play === 'hit' || play === 'split';) {
        cards.push(RANKS[draw()]);
        const spot = { cards, up: RANKS[up], hands: hands.length, funded: true };
        const id = cellOf(rules, spot);
        if (id) met.set(id, (met.get(id) ?? 0) + 1);
        play = formulaPlay(rules, vegas, spot);
        if (play === 'split') hands.push([cards.pop()]);
      }
    }
  }
  const strays = vegas.cells.filter(({ id, frequency }) => {
    const expected = frequency * rounds;
    return Math.abs((met.get(id) ?? 0) - expected) > 5 * Math.sqrt(expected) + 2;
  });
  expect(strays).toEqual([]);
}, 60_000);
