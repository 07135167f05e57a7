import { isSettled, parseRecord, playScript, recordOf, viewOf, visibleCards } from '@soft17/round';
import { legalPlays, PRESET_IDS, seededRandom } from '@soft17/rules';
import { expect, test } from 'vitest';
import { courseAt } from './fixtures.ts';
import { advise, askAbout, decisionOf, WholeHands } from './index.ts';

const ODD = [
  { base: 'single-deck', resplitAces: true, doubleAfterSplit: true, surrender: 'late' },
  { base: 'mud', decks: 1, surrender: 'early', maxHands: 3, insurance: true, doubleOn: '10-11' },
];

const IN_SHAPE = {
  first: ({ cards, hands, funded }) => cards.length === 2 && hands === 1 && funded,
  many: ({ cards, hands }) => cards.length > 2 && hands === 1,
  split: ({ hands }) => hands > 1,
  short: ({ funded }) => !funded,
};

test.each(['classic', 'mud', 'vegas-s17', ...ODD])(
  'every skill can be asked in each of its shapes: %j',
  (input) => {
    const course = courseAt(input);
    const random = seededRandom(1);
    for (const skill of course.skills) {
      // One shape at random keeps this quick; over 400 skills each shape is tried many times.
      const shape = skill.shapes[random.below(skill.shapes.length)];
      const { snapshot } = askAbout(course, skill, random, [shape]);
      const decision = decisionOf(snapshot);
      expect(advise(course.rules, course.formula, decision).id).toBe(skill.id);
      expect(IN_SHAPE[shape](decision.spot), `${skill.id} as ${shape}`).toBe(true);
      if (!decision.insurance) expect(legalPlays(course.rules, decision.spot)).toContain(skill.move);
      const cards = [...visibleCards(viewOf(snapshot)), snapshot.context.holeCard];
      if (course.rules.decks === 1) expect(new Set(cards).size).toBe(cards.length);
    }
  },
);

test.each(PRESET_IDS)(
  '%s: the skills share out the chart’s frequencies, and every cell has its first move',
  (id) => {
    const { skills, formula } = courseAt(id);
    for (const cell of formula.cells) {
      const own = skills.filter((skill) => skill.cell === cell.id);
      expect(
        own.reduce((sum, { frequency }) => sum + frequency, 0),
        cell.id,
      ).toBeCloseTo(cell.frequency, 6);
      expect(own.every(({ cost }) => cost > 0 && cost < 4)).toBe(true);
      // Twos and aces reach these rows only when they cannot be split, and then may not be doubled either.
      if (!/^(hard 4|soft 12) /.test(cell.id))
        expect(own.map((skill) => skill.id)).toContain(`${cell.id}: ${cell.plays[0]}`);
    }
  },
);

test('a question is a round that replays, and comes with other cards each time', () => {
  const course = courseAt('vegas');
  const skill = course.skills.find(({ id }) => id === 'hard 16 v A: hit');
  const random = seededRandom(2);
  const questions = Array.from({ length: 40 }, () => askAbout(course, skill, random));
  for (const { bankroll, events, snapshot } of questions) {
    const replayed = playScript(parseRecord(recordOf(course.rules, bankroll, events))).snapshot;
    expect(replayed.context).toEqual(snapshot.context);
  }
  const hands = questions.map(({ snapshot }) => decisionOf(snapshot).spot.cards);
  expect(new Set(hands.map(String)).size).toBeGreaterThan(35);
  expect(new Set(hands.map(({ length }) => Math.min(length, 3)))).toEqual(new Set([2, 3]));
});

test('whole hands always start with a decision, and can be played through many shoes', () => {
  const { rules, formula } = courseAt('single-deck');
  const hands = new WholeHands(rules, 3);
  for (let count = 0; count < 100; count++) {
    let round = hands.deal();
    expect(decisionOf(round.snapshot)).toBeDefined();
    while (!isSettled(round.snapshot))
      round = hands.play(round, advise(rules, formula, decisionOf(round.snapshot)).move);
    const cards = visibleCards(viewOf(round.snapshot));
    expect(new Set(cards).size).toBe(cards.length);
  }
});
