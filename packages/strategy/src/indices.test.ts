import { cardValue, hiLo, legalPlays, parseRules, PRESETS, RANKS } from '@soft17/rules';
import { expect, test } from 'vitest';
import { reference } from './fixtures/reference.ts';
import {
  countedPlay,
  deriveFormula,
  deriveIndices,
  formulaPlay,
  indexCost,
  indexOf,
  indexReason,
  indexRows,
  insuranceValue,
  spotValues,
  takesInsurance,
  typicalShoe,
  without,
} from './index.ts';

function derived(input) {
  const rules = parseRules(input);
  const formula = deriveFormula(rules);
  const progress = [];
  const indices = deriveIndices(rules, formula, (done, total) => progress.push(done / total));
  const play = (cards, up, count) => countedPlay(rules, formula, indices, spot(cards, up), count);
  const find = (cell, move) => indices.list.find((index) => index.cell === cell && index.move === move);
  return { rules, formula, indices, progress, play, find };
}

const spot = (cards, up) => ({ cards: cards.split(' '), up, hands: 1, funded: true });
const shoeGame = derived({ base: 'vegas', dealer: 'stands-soft-17' });
const surrenderGame = derived({ base: 'vegas', decks: 1, surrender: 'late', insurance: false });

test.each(reference('indices'))('$hand against $up: $move at about $index', ({ index, ...play }) => {
  const rows = indexRows(shoeGame.indices).filter(
    ({ hand, up, move }) => hand === play.hand && up === play.up && move === play.move,
  );
  expect(rows).toHaveLength(1);
  expect(Math.abs(rows[0].index - index)).toBeLessThanOrEqual(1);
});

test('insurance and 16 against a ten are most worth knowing', () => {
  expect(shoeGame.indices.list.slice(0, 2).map(({ cell }) => cell)).toEqual(['insurance', 'hard 16 v T']);
});

test('progress rises to the end', () => {
  expect(shoeGame.progress).toEqual([1, 2, 3, 4, 5, 6, 7].map((done) => done / 7));
});

test('indices move with the rules', () => {
  expect(surrenderGame.find('hard 11 v A', 'double').index).toBeLessThan(
    shoeGame.find('hard 11 v A', 'double').index - 1,
  );
  expect(surrenderGame.find('hard 14 v T', 'surrender')).toMatchObject({ below: 'hit', fallback: false });
  expect(surrenderGame.find('hard 16 v T', 'stand')).toMatchObject({ below: 'hit', fallback: true });
});

test('insurance is taken at or above its index, and never where it is not offered', () => {
  expect([2, 3, 30].map((count) => takesInsurance(shoeGame.indices, count))).toEqual([false, true, true]);
  expect(takesInsurance(surrenderGame.indices, 30)).toBe(false);
});

test('a hand that may not surrender or double plays by the index for hitting and standing', () => {
  expect([-3, 3].map((count) => surrenderGame.play('9 4 3', 'T', count))).toEqual(['hit', 'stand']);
  expect(surrenderGame.play('T 6', 'T', 3)).toBe('surrender');
  expect(shoeGame.play('2 3 5', 'T', 9)).toBe('hit');
});

test.each([shoeGame, surrenderGame])(
  'play changes at every listed index, and only there: game %#',
  (game) => {
    const { rules, formula, indices } = game;
    const used = new Set();
    const values = RANKS.slice(0, 10);
    const hands = values.flatMap((low, at) =>
      values.slice(at).flatMap((high) => [`${low} ${high}`, `${low} ${high} A`]),
    );
    for (const cards of hands) {
      for (const up of values) {
        const plays = Array.from({ length: 27 }, (_, at) => game.play(cards, up, at - 13));
        expect(legalPlays(rules, spot(cards, up))).toEqual(expect.arrayContaining(plays));
        if (new Set(plays).size === 1) expect(plays[0]).toBe(formulaPlay(rules, formula, spot(cards, up)));
        plays.forEach((move, at) => {
          if (at === 0 || move === plays[at - 1]) return;
          const index = indexOf(rules, formula, indices, spot(cards, up), at - 13);
          expect(index, `${cards} v ${up}`).toMatchObject({ move, below: plays[at - 1], index: at - 13 });
          used.add(index);
        });
      }
    }
    // The rest are for hands not tried here: pairs that cannot be split, and some that may not surrender.
    const unused = indices.list.filter((index) => !used.has(index) && index.cell !== 'insurance');
    expect(unused.filter(({ cell, fallback }) => !/^(soft 12|hard 4 )/.test(cell) && !fallback)).toEqual([]);
  },
  60_000,
);

test.each([
  { cell: 'hard 12 v 3', move: 'stand', cards: '9 3', up: '3' },
  { cell: 'hard 10 v T', move: 'double', cards: '7 3', up: 'T' },
  { cell: 'pair T v 6', move: 'split', cards: 'T T', up: '6' },
])('the cost of missing $cell is near its exact value in a typical shoe', ({ cell, move, cards, up }) => {
  const index = shoeGame.find(cell, move);
  for (const count of [index.index - 4, index.index + 2]) {
    const shoe = typicalShoe(shoeGame.rules, count + 0.5, [...cards.split(' '), up]);
    const values = spotValues({ ...shoeGame.rules, maxHands: 2 }, spot(cards, up), shoe);
    const gain = (values[move] - values[index.below]) * Math.sign(count - index.index);
    expect(Math.abs(indexCost(index, count) / gain - 1)).toBeLessThan(0.4);
  }
});

test.each([-7, 0, 3, 10])('a typical shoe has a true count of %i once the visible cards are out', (count) => {
  const visible = ['K', 'Q', 'A'];
  const left = without(typicalShoe(PRESETS.vegas, count, visible), visible.map(cardValue));
  const running = -left.reduce((sum, cards, at) => sum + cards * hiLo(at + 1), 0);
  expect(Math.abs(running / (left.reduce((sum, cards) => sum + cards) / 52) - count)).toBeLessThan(0.25);
});

test.each([-1000, 1000])('a typical shoe at the absurd count %i can still be played', (count) => {
  const rules = PRESETS['single-deck'];
  const shoe = typicalShoe(rules, count, ['5', 'A', 'A']);
  expect(Object.values(spotValues(rules, spot('5 A', 'A'), shoe)).map(Number.isFinite)).toEqual([
    true,
    true,
    true,
  ]);
  expect(Math.sign(insuranceValue(rules, ['5', 'A'], shoe))).toBe(Math.sign(count));
});

test('an index is explained on both sides', () => {
  const index = shoeGame.find('hard 12 v 3', 'stand');
  expect(indexReason(index, 2).rule).toBe('Hard 12 against a 3: stand at +2 or above, otherwise hit');
  expect(indexReason(index, 2).why).toMatch(/^The true count is \+2, at the index, so stand\. /);
  expect(indexReason(index, -1).why).toMatch(/^The true count is −1, below the index, so hit\. /);
});
