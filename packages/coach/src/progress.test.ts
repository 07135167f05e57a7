import * as v from 'valibot';
import { expect, test } from 'vitest';
import { answered, courseAt, onDay } from './fixtures.ts';
import {
  answerOf,
  answerSchema,
  isDue,
  leaksOf,
  learn,
  masteryOf,
  mistakeCostOf,
  momentOf,
  NO_PROGRESS,
  progressSchema,
  risksOf,
  smartDrill,
} from './index.ts';

const SKILL = 'hard 16 v 9: hit';
const WRONG = { cost: 0.03, chosen: 'stand' };
const memoryAfter = (...answers) =>
  learn(
    NO_PROGRESS,
    answers.map(([day, how]) => answered(SKILL, day, how)),
  ).memories[SKILL];

test.each([
  ['never asked', [], 0, 'new'],
  ['right', [[0]], 0, 'known'],
  ['wrong', [[0, WRONG]], 0, 'missed'],
  ['right with a hint', [[0, { hinted: true }]], 0, 'missed'],
  ['slow', [[0, { ms: 5001 }]], 0, 'shaky'],
  ['as slow, with more cards to add up', [[0, { ms: 5001, cards: '7h 5d 4c v 9c' }]], 0, 'known'],
  ['not timed, as in free mode', [[0, { ms: undefined }]], 0, 'known'],
  ['put right on the same day', [[0, WRONG], [0], [0]], 0, 'shaky'],
  ['and on a later day', [[0, WRONG], [0], [1]], 1, 'known'],
  ['right over weeks', [[0], [3], [14]], 14, 'mastered'],
  ['right once, long ago', [[0]], 60, 'shaky'],
])('%s', (_, answers, day, mastery) => {
  expect(masteryOf(memoryAfter(...answers), onDay(day))).toBe(mastery);
});

test('a miss that was put right is due on a later day, and not before', () => {
  const memory = memoryAfter([0, WRONG], [0]);
  expect([0, 1, 8].map((day) => isDue(memory, onDay(day)))).toEqual([false, true, true]);
  expect(isDue(memoryAfter([0, WRONG]), onDay(0))).toBe(true);
});

test('a clock that goes back loses nothing, and progress stays storable', () => {
  const progress = learn(NO_PROGRESS, [
    answered(SKILL, 9),
    answered(SKILL, 2, WRONG),
    answered(SKILL, 9, { ms: undefined }),
  ]);
  expect(progress.days).toEqual([
    { day: 2, answers: 1, known: 0, timed: 1, ms: 1500 },
    { day: 9, answers: 2, known: 2, timed: 1, ms: 1500 },
  ]);
  const missed = learn(progress, Array(200).fill(answered(SKILL, 9, WRONG)));
  expect(v.parse(progressSchema, missed)).toEqual(missed);
});

test('counting is remembered, but is no part of the day’s tally or of the placement', () => {
  const progress = learn(NO_PROGRESS, [
    answered(SKILL, 0),
    answered('running count: singly slow', 0, { chosen: 3, cost: 2, ms: undefined }),
    answered('true count: negative by half decks', 1, { chosen: 0, ms: undefined }),
    answered('hard 16 v T: stand from 0', 1),
  ]);
  expect(Object.keys(progress.memories)).toHaveLength(4);
  expect(progress.days).toEqual([{ day: 0, answers: 1, known: 1, timed: 1, ms: 1500 }]);
  expect(smartDrill(courseAt('classic'), progress)).toMatchObject({ order: 'survey', length: 19 });
});

test('a day ends at the learner’s own midnight, and time away is not time thinking', () => {
  const [late, early] = [new Date(2027, 0, 3, 23, 59), new Date(2027, 0, 4, 0, 1)].map(momentOf);
  expect(early.day - late.day).toBe(1);
  const decision = { spot: { cards: ['Th', '6d'], up: '9c' } };
  const answer = answerOf(SKILL, decision, { chosen: 'hit', cost: 0 }, { hinted: false, ms: 1e6 }, late);
  expect(v.parse(answerSchema, answer)).toEqual({ ...answered(SKILL, 0), ...late, ms: 30_000 });
});

test('progress carries to other rules where the move is the same, and never where it differs', () => {
  const classic = courseAt('classic');
  const progress = learn(
    NO_PROGRESS,
    classic.skills.map(({ id }) => answered(id, 0)),
  );
  const nevada = risksOf(courseAt('classic-nevada'), progress, onDay(0)).filter(
    ({ skill }) => !skill.fallback,
  );
  // The published differences that a dealer who hits soft 17 makes.
  expect(
    nevada
      .filter(({ memory }) => !memory)
      .map(({ skill }) => skill.id)
      .sort(),
  ).toEqual(['hard 11 v A: double', 'soft 18 v 2: double', 'soft 19 v 6: double']);
});

test('leaks are ranked by cost and frequency together, and close once put right', () => {
  const course = courseAt('classic');
  const misses = [
    answered('pair 9 v 7: stand', 0, { cost: 0.06 }),
    answered('hard 13 v T: hit', 0, { cost: 0.05 }),
  ];
  const leaks = (answers) =>
    leaksOf(risksOf(course, learn(NO_PROGRESS, answers), onDay(9))).map(({ skill }) => skill.id);
  expect(leaks(misses)).toEqual(['hard 13 v T: hit', 'pair 9 v 7: stand']);
  expect(leaks([...misses, ...[0, 1, 3, 9].map((day) => answered('hard 13 v T: hit', day))])).toEqual([
    'pair 9 v 7: stand',
  ]);
  expect(leaks([answered(SKILL, 0, { hinted: true }), answered(SKILL, 0, { ms: 9000 })])).toEqual([]);
});

test('the headline is unsure at first, and closes in on what a learner’s habit really costs', () => {
  const course = courseAt('classic');
  const neverSplits = ({ id, move, cost }) => answered(id, 0, move === 'split' ? { cost } : {});
  const truth = course.skills.reduce((sum, skill) => sum + skill.frequency * neverSplits(skill).cost, 0);
  const after = (skills) =>
    mistakeCostOf(risksOf(course, learn(NO_PROGRESS, skills.map(neverSplits)), onDay(0)));
  const early = after(course.skills.filter((_, index) => index % 20 === 0));
  const late = after([...course.skills, ...course.skills, ...course.skills]);
  expect(early.covered).toBeLessThan(0.1);
  expect(early.high / early.low).toBeGreaterThan(5);
  expect(late.covered).toBeCloseTo(1);
  expect(late.high / late.low).toBeLessThan(3);
  expect(truth).toBeGreaterThan(late.low);
  expect(truth).toBeLessThan(late.high);
});

test('the headline falls as practice is spread over days, not as it is repeated, and rises during a break', () => {
  const course = courseAt('classic');
  const costAfter = (days, today) => {
    const lessons = course.skills.flatMap(({ id, cost }) => [
      answered(id, 0, { cost }),
      ...days.map((day) => answered(id, day)),
    ]);
    return mistakeCostOf(risksOf(course, learn(NO_PROGRESS, lessons), onDay(today))).cost;
  };
  expect(costAfter([0, 1, 4], 5)).toBeLessThan(costAfter([0, 0, 0], 1) / 10);
  expect(costAfter([0, 1, 4], 60)).toBeGreaterThan(costAfter([0, 1, 4], 5) * 10);
  expect(costAfter([0], 0)).toBe(costAfter([0], 1));
});
