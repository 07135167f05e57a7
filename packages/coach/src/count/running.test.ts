import { PRESETS, seededRandom } from '@soft17/rules';
import { deriveFormula } from '@soft17/strategy';
import { expect, test } from 'vitest';
import { RunningCount } from './running.ts';

const rules = PRESETS['single-deck'];
const formula = deriveFormula(rules);
const tag = ([rank]) => ('23456'.includes(rank) ? 1 : '789'.includes(rank) ? 0 : -1);

test.each([
  { dealing: 'singly', penetration: 0 },
  { dealing: 'singly', penetration: 0.9 },
  { dealing: 'table', penetration: 0 },
  { dealing: 'table', penetration: 0.7 },
])(
  '$dealing to $penetration: the count is that of the cards shown since the shuffle',
  ({ dealing, penetration }) => {
    const drill = new RunningCount({ rules: { ...rules, penetration }, formula }, dealing, seededRandom(3));
    const stretches = Array.from({ length: 12 }, () => drill.next());
    const countOf = (cards) => cards.reduce((sum, card) => sum + tag(card), 0);
    let seen = [];
    for (const { shuffled, from, sights, count } of stretches) {
      if (shuffled) seen = [];
      expect(from).toBe(countOf(seen));
      seen.push(...sights.flatMap(({ cards }) => cards));
      expect(count).toBe(countOf(seen));
      expect(new Set(seen).size).toBe(seen.length);
      for (const { view, cards } of sights) expect(view ? view.faceDown : cards.length > 1).toBe(false);
    }
    expect(stretches[0].shuffled).toBe(true);
    expect(new Set(stretches.slice(1).map(({ shuffled }) => shuffled))).toEqual(new Set([true, false]));
  },
  60_000,
);
