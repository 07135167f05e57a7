import { PRESETS, seededRandom } from '@soft17/rules';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { answerSchema } from '../answer.ts';
import { learn, NO_PROGRESS } from '../progress.ts';
import { countAnswer } from './count-answer.ts';
import { askTrueCount, TRAY_DRILL } from './tray.ts';

const tables = [1, 2, 3, 6, 8].flatMap((decks) =>
  [0, 0.75, 0.9].map((penetration) => ({ decks, penetration })),
);

test.each(tables)('$decks decks dealt to $penetration: every tray is fair and possible', (table) => {
  const random = seededRandom(table.decks);
  for (const skill of TRAY_DRILL.skills) {
    for (let times = 0; times < 25; times++) {
      const { discarded, running, decksLeft, count } = askTrueCount(
        { ...PRESETS.vegas, ...table },
        skill,
        random,
      );
      // The estimate would change 13 cards from the half deck.
      expect(Math.abs(52 * table.decks - discarded - 52 * decksLeft)).toBeLessThanOrEqual(6);
      expect(count * decksLeft <= running && running < (count + 1) * decksLeft).toBe(true);
      expect(Math.abs(running)).toBeLessThanOrEqual(discarded / 2);
      expect([running < 0, decksLeft % 1 !== 0]).toEqual([skill.negative, skill.half]);
    }
  }
});

test.each([
  { given: -2, last: 'right' },
  { given: -1, last: 'missed' },
  { given: 999, last: 'missed' },
])('$given for a count of −2 is stored, and remembered as $last', ({ given, last }) => {
  const skill = TRAY_DRILL.skills[0].id;
  const answer = v.parse(answerSchema, countAnswer({ skill, count: -2 }, given, { at: 0, day: 0 }));
  expect(learn(NO_PROGRESS, [answer]).memories[skill].last).toBe(last);
});
