import { parseCards, PRESETS, seededRandom } from '@soft17/rules';
import { countedPlay, deriveFormula, deriveIndices, indexCost } from '@soft17/strategy';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { answerOf, answerSchema } from '../answer.ts';
import { courseOf } from '../course.ts';
import { decisionOf } from '../decision.ts';
import { grade } from '../grade.ts';
import { learn, NO_PROGRESS } from '../progress.ts';
import { Session } from '../session.ts';
import { isIndexSkill } from '../skill.ts';
import { adviseAtCount } from './advice.ts';
import { askAtCount, indexDrill, indexSkills } from './index-plays.ts';
import { valuesAtCount } from './values.ts';

// Six decks, stands on soft 17, late surrender: the game of the Illustrious 18, with fallbacks to get right.
const rules = { ...PRESETS['vegas-s17'], surrender: 'late' };
const course = courseOf(rules, deriveFormula(rules));
const indices = deriveIndices(rules, course.formula);
const skills = indexSkills(course, indices);
const NOW = { at: 0, day: 0 };
const SLOW = { timeout: 60_000 };

const decision = (hand, up, insurance = false) => ({
  spot: { cards: parseCards(hand), up, hands: 1, funded: true },
  insurance,
});

describe('advice at a true count', () => {
  // Insurance at +3, 16 v T at 0 and 12 v 3 at +2 are Don Schlesinger's published indices.
  test.each([
    { hand: 'T 9', up: 'A', insurance: true, count: 3, id: 'insurance: insure from 3' },
    { hand: 'T 9', up: 'A', insurance: true, count: 2, id: 'insurance: decline below 3' },
    { hand: 'T 9', up: 'A', insurance: true, count: -9, id: 'insurance: decline below 3' },
    { hand: '9 3', up: '3', count: 2, id: 'hard 12 v 3: stand from 2' },
    { hand: '9 3', up: '3', count: 1, id: 'hard 12 v 3: hit below 2' },
    { hand: '9 3', up: '3', count: 9, id: 'hard 12 v 3: stand from 2' },
    { hand: '9 3', up: '3', count: -2, id: 'hard 12 v 3: hit' },
    { hand: 'T 2 4', up: 'T', count: 0, id: 'hard 16 v T: else stand from 0' },
    { hand: 'T 2 4', up: 'T', count: -0, id: 'hard 16 v T: else stand from 0' },
    { hand: 'T 2 4', up: 'T', count: -1, id: 'hard 16 v T: else hit below 0' },
    { hand: 'T 6', up: 'T', count: 5, id: 'hard 16 v T: surrender' },
    { hand: 'T 9', up: '7', count: 9, id: 'hard 19 v 7: stand' },
  ])('$hand v $up at $count is $id', ({ hand, up, insurance, count, id }) => {
    expect(adviseAtCount(course, indices, decision(hand, up, insurance), count).id).toBe(id);
  });

  test('only index plays have the ids of index plays', () => {
    expect(skills.filter(({ id }) => !isIndexSkill(id))).toEqual([]);
    expect(course.skills.filter(({ id }) => isIndexSkill(id))).toEqual([]);
  });
});

describe('values at a true count', () => {
  test.each([
    { hand: 'T 9', up: 'A', insurance: true },
    { hand: '9 3', up: '3' },
    { hand: '6 3', up: '2' },
    { hand: 'K K', up: '5' },
  ])('$hand v $up is priced as its index is, on both sides', SLOW, ({ hand, up, insurance }) => {
    const asked = decision(hand, up, insurance);
    const { index } = adviseAtCount(course, indices, asked, 4);
    for (const count of [index.index - 2, index.index + 1]) {
      const [right, wrong] = count < index.index ? [index.below, index.move] : [index.move, index.below];
      const { cost } = grade(valuesAtCount(rules, asked, count), right, wrong);
      expect(cost / indexCost(index, count)).toBeGreaterThan(0.5);
      expect(cost / indexCost(index, count)).toBeLessThan(1.5);
    }
  });

  test.each([-52, 52])('the last cards of one deck, at %i, still have values', SLOW, (count) => {
    for (const asked of [decision('2 2 2 2 3 3', '3'), decision('A A', 'A'), decision('K K', 'T')]) {
      const values = Object.values(valuesAtCount(PRESETS['single-deck'], asked, count));
      expect(values.length).toBeGreaterThan(1);
      expect(values.every((value) => Math.abs(value) <= 4)).toBe(true);
    }
  });
});

describe('the index drill', () => {
  const random = seededRandom(8);
  const ask = (skill) => {
    const { snapshot, trueCount } = askAtCount(course, indices, skill, random);
    return { asked: decisionOf(snapshot), trueCount };
  };
  const missed = (skill) => {
    const { asked } = ask(skill);
    const wrong = { chosen: 'hit', advised: skill.move, right: false, cost: 0.02 };
    return v.parse(answerSchema, answerOf(skill.id, asked, wrong, { hinted: false }, NOW));
  };

  test('each skill is asked in a real round, at a count that the simulator plays the same way', SLOW, () => {
    for (const skill of skills.filter((_, at) => at < 36 || at % 5 === 0)) {
      const { asked, trueCount } = ask(skill);
      expect(adviseAtCount(course, indices, asked, trueCount).id).toBe(skill.id);
      if (skill.cell)
        expect(countedPlay(rules, course.formula, indices, asked.spot, trueCount)).toBe(skill.move);
    }
  });

  test('it teaches both sides of eighteen indices, insurance first', () => {
    const taught = indexDrill(skills, NO_PROGRESS).skills;
    expect(taught).toHaveLength(36);
    expect(taught.slice(0, 2).map(({ id }) => id)).toEqual([
      'insurance: insure from 3',
      'insurance: decline below 3',
    ]);
    expect(taught.filter(({ move, index }) => move === index.move)).toHaveLength(18);
  });

  test('a rare index that was missed in play opens the next session', () => {
    const rare = skills.at(-1);
    const progress = learn(NO_PROGRESS, [missed(rare)]);
    expect(new Session({ skills }, indexDrill(skills, progress), random).next(progress, NOW)).toBe(rare);
  });
});
