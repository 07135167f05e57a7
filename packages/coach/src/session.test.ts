import { seededRandom } from '@soft17/rules';
import { expect, test } from 'vitest';
import { answered, courseAt, onDay } from './fixtures.ts';
import {
  cellsDrill,
  changesDrill,
  fallbackDrill,
  kindDrill,
  learn,
  mistakesDrill,
  NO_PROGRESS,
  REVIEW_CAP,
  Session,
  SESSION_LENGTH,
  shapeDrill,
  smartDrill,
  surrenderDrill,
  testDrill,
} from './index.ts';

const course = courseAt('classic');

/** Sits through a drill, missing what `misses` picks. */
function sit(drill, { progress = NO_PROGRESS, day = 0, misses = () => false, seed = 1, at = course } = {}) {
  const session = new Session(at, drill, seededRandom(seed));
  const asked = [];
  for (let skill; (skill = session.next(progress, onDay(day)));) {
    const missed = misses(skill, asked.length);
    asked.push(skill);
    progress = learn(progress, [answered(skill.id, day, missed ? { cost: skill.cost } : {})]);
    if (missed) session.missed();
  }
  expect(session.length).toBe(asked.length);
  return { asked, progress };
}

const placed = sit(smartDrill(course, NO_PROGRESS)).progress;
const SEEDS = [1, 2, 3, 4, 5];

test.each(SEEDS)('the placement is twenty different hands from all over the chart (seed %i)', (seed) => {
  const { asked, progress } = sit(smartDrill(course, NO_PROGRESS), { seed });
  expect(new Set(asked).size).toBe(20);
  expect(new Set(asked.map(({ move }) => move)).size).toBe(4);
  expect(new Set(asked.map(({ cell }) => cell.split(' ')[0])).size).toBe(3);
  expect(smartDrill(course, progress).order).toBe('smart');
});

test('a learner who misses everything still meets twenty cells in the placement', () => {
  const { asked } = sit(smartDrill(course, NO_PROGRESS), { misses: () => true });
  expect([asked.length, new Set(asked).size]).toEqual([28, 20]);
});

test.each(SEEDS)('a miss returns a few questions later, and again on a later day (seed %i)', (seed) => {
  const { asked, progress } = sit(smartDrill(course, placed), {
    progress: placed,
    seed,
    misses: (_, at) => at === 2,
  });
  expect(asked.lastIndexOf(asked[2]) - 2).toBeGreaterThanOrEqual(4);
  expect(asked.lastIndexOf(asked[2]) - 2).toBeLessThanOrEqual(6);
  expect(sit(smartDrill(course, progress), { progress, seed }).asked).not.toContain(asked[2]);
  for (const day of [1, 8])
    expect(sit(smartDrill(course, progress), { progress, seed, day }).asked).toContain(asked[2]);
});

test('playing first does not shorten the placement', () => {
  const played = learn(NO_PROGRESS, Array(30).fill(answered('hard 20 v 6: stand', 0, { ms: undefined })));
  expect(smartDrill(course, played)).toMatchObject({ order: 'survey', length: 20 });
});

test('a session ends even if everything is missed', () => {
  expect(sit(smartDrill(course, placed), { progress: placed, misses: () => true }).asked).toHaveLength(35);
});

test('after a break, reviews are capped and the costliest come first', () => {
  const missed = course.skills.filter((_, index) => index % 4 === 0);
  const progress = learn(
    NO_PROGRESS,
    missed.flatMap(({ id, cost }) => [answered(id, 0, { cost }), answered(id, 0)]),
  );
  const { asked } = sit(smartDrill(course, progress), { progress, day: 30 });
  const stake = (skills) =>
    skills.reduce((sum, { frequency, cost }) => sum + frequency * cost, 0) / skills.length;
  const reviews = asked.filter((skill) => missed.includes(skill));
  expect(asked).toHaveLength(SESSION_LENGTH);
  expect(reviews).toHaveLength(REVIEW_CAP);
  expect(stake(reviews)).toBeGreaterThan(3 * stake(missed));
});

test('a smart drill goes on when everything in it is due', () => {
  const skills = course.skills.slice(0, 4);
  const progress = learn(
    NO_PROGRESS,
    skills.map(({ id }) => answered(id, 0, { cost: 0.1 })),
  );
  expect(sit({ skills, order: 'smart', length: 25 }, { progress, day: 1 }).asked).toHaveLength(25);
});

test.each(SEEDS)('practice does not go to standing on 20 (seed %i)', (seed) => {
  let progress = placed;
  const asked = [0, 1, 2, 3, 4, 5].flatMap((day) => {
    const sitting = sit(smartDrill(course, progress), {
      progress,
      day,
      seed: 10 * seed + day,
      misses: ({ cost }, at) => cost < 0.1 && at % 3 === 0,
    });
    progress = sitting.progress;
    return sitting.asked;
  });
  expect(asked.filter(({ cell }) => /^hard (19|20) /.test(cell)).length / asked.length).toBeLessThan(0.04);
});

test('an exam is a hundred different hands, whatever is missed', () => {
  const { asked } = sit(testDrill(course, 100), { misses: () => true });
  expect([asked.length, new Set(asked).size]).toEqual([100, 100]);
});

test('each drill keeps to its subject', () => {
  const ids = (drill) => drill.skills.map(({ id }) => id).sort();
  const atlantic = courseAt('atlantic-city');
  expect(ids(kindDrill(course, 'pair'))).toHaveLength(100);
  expect(ids(cellsDrill(course, ['hard 11 v 6', 'nonsense']))).toEqual(['hard 11 v 6: double']);
  expect(ids(surrenderDrill(course))).toEqual([]);
  expect(ids(surrenderDrill(atlantic))).toEqual(
    expect.arrayContaining(['hard 16 v T: surrender', 'hard 14 v T: hit']),
  );
  expect(ids(surrenderDrill(atlantic))).not.toContain('hard 11 v 6: double');
  expect(ids(shapeDrill(course, 'many'))).not.toContain('hard 11 v 6: double');
  expect(ids(shapeDrill(atlantic, 'split'))).toContain('hard 11 v 6: double');
  expect(ids(fallbackDrill(course))).toEqual(
    expect.arrayContaining(['soft 18 v 4: else stand', 'soft 12 v 2: hit']),
  );
  expect(ids(mistakesDrill(course, placed))).toEqual([]);
  expect(
    ids(mistakesDrill(course, learn(placed, [answered('hard 12 v 2: hit', 0, { cost: 0.04 })]))),
  ).toEqual(['hard 12 v 2: hit']);
  // Published: these three cells are all that a dealer who hits soft 17 changes.
  expect(ids(changesDrill(courseAt('classic-nevada'), course))).toEqual([
    'hard 11 v A: double',
    'soft 18 v 2: double',
    'soft 19 v 6: double',
  ]);
  expect(changesDrill(course, course).length).toBe(0);
});

test('what changes asks about every changed cell', () => {
  const mud = courseAt('mud');
  const drill = changesDrill(mud, course);
  expect(drill.skills.length).toBeGreaterThan(SESSION_LENGTH);
  expect(new Set(sit(drill, { at: mud }).asked)).toEqual(new Set(drill.skills));
});
