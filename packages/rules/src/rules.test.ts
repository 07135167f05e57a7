import { describe, expect, test } from 'vitest';
import reference from '../fixtures/presets.json';
import {
  abbreviateRules,
  DEFAULT_PRESET,
  InputError,
  parseRules,
  PRESET_IDS,
  PRESETS,
  RULE_CHOICES,
  RULE_FIELDS,
  rulesKey,
} from './index.ts';

const vegas = (changes) => ({ base: 'vegas', ...changes });

// The fixture is the project's reference list of presets, written out in full.
test('the nine presets are the reference ones, and cannot be altered', () => {
  expect(PRESETS).toEqual(reference);
  expect(PRESET_IDS).toEqual(Object.keys(reference));
  expect(RULE_FIELDS).toEqual(Object.keys(reference.classic));
  expect(DEFAULT_PRESET).toBe('classic');
  expect(Object.values(PRESETS).every(Object.isFrozen)).toBe(true);
});

test.each(PRESET_IDS)('%s is the same by id, as a base and in full', (id) => {
  for (const input of [id, { base: id }, reference[id]]) expect(parseRules(input)).toEqual(reference[id]);
});

test('every listed value of every field is accepted', () => {
  for (const [field, values] of Object.entries(RULE_CHOICES)) {
    for (const value of values) {
      expect(parseRules({ base: 'classic', [field]: value })).toEqual({
        ...reference.classic,
        [field]: value,
      });
    }
  }
  for (const penetration of [0, 0.9])
    expect(parseRules(vegas({ penetration }))).toMatchObject({ penetration });
});

test('case, outer spaces and quotes around a value do not matter', () => {
  expect(parseRules(' Vegas-S17\r\n')).toEqual(reference['vegas-s17']);
  const typed = { base: 'VEGAS ', decks: '8', insurance: 'False', surrender: ' Late', penetration: ' 0.5' };
  expect(parseRules(typed)).toEqual({
    ...reference.vegas,
    decks: 8,
    insurance: false,
    surrender: 'late',
    penetration: 0.5,
  });
});

test.each([
  ['reno', `preset: must be one of ${Object.keys(reference).join(', ')}, not "reno"`],
  ['constructor', 'preset: must be one of'],
  [{ base: 'reno' }, 'base: must be one of classic,'],
  [{ base: null }, 'base: must be one of classic,'],
  [null, 'expected an object of rules or a preset: classic, classic-nevada,'],
  [6, 'expected an object of rules'],
  [['vegas'], 'expected an object of rules'],
  [{ decks: 6 }, 'dealer is missing; give every rule, or a preset to change: "base": "vegas"'],
  [{ decks: 9 }, 'decks: must be one of 1, 2, 3, 4, 5, 6, 7, 8, not 9'],
  [{ deks: 6 }, 'deks: is not a rule'],
  [vegas({ decks: 0 }), 'decks: must be one of 1, 2, 3, 4, 5, 6, 7, 8, not 0'],
  [vegas({ decks: 1.5 }), 'decks: must be one of'],
  [vegas({ decks: undefined }), 'decks: must be one of'],
  [vegas({ maxHands: 5 }), 'maxHands: must be one of 2, 3, 4, not 5'],
  [vegas({ insurance: 'yes' }), 'insurance: must be one of true, false, not "yes"'],
  [vegas({ blackjackPays: 1.5 }), 'blackjackPays: must be one of 3:2, 6:5, 1:1, 2:1, not 1.5'],
  [vegas({ dealer: 'x'.repeat(1000) }), `not "${'x'.repeat(40)}…"`],
  [vegas({ penetration: 75 }), 'penetration: must be a number from 0 to 0.9, not 75'],
  [vegas({ penetration: -0.1 }), 'penetration: must be a number from 0 to 0.9, not -0.1'],
  [vegas({ penetration: NaN }), 'penetration: must be a number'],
  [vegas({ penetration: '' }), 'penetration: must be a number from 0 to 0.9, not ""'],
  [vegas({ penetration: '75%' }), 'penetration: must be a number from 0 to 0.9, not "75%"'],
  [vegas({ deck: 6 }), 'deck: is not a rule; the rules are base, decks, dealer,'],
  [vegas({ surrender: 'early' }), 'surrender: must be none or late when holeCard is peek'],
  [vegas({ surrender: 'early-not-ace' }), 'surrender: must be none or late when holeCard is peek'],
])('bad rules name their fault: %#', (input, message) => {
  expect(() => parseRules(input)).toThrow(InputError);
  expect(() => parseRules(input)).toThrow(message);
});

describe('rules written short', () => {
  test.each(PRESET_IDS)('%s is its id', (id) => expect(abbreviateRules({ ...PRESETS[id] })).toBe(id));

  test('other rules are the nearest preset and what differs', () => {
    const changed = { base: 'european', decks: 8, ties: 'dealer' };
    expect(abbreviateRules(parseRules(changed))).toEqual(changed);
  });

  test('a key tells rules apart, whatever the order of their fields', () => {
    expect(new Set(Object.values(PRESETS).map(rulesKey)).size).toBe(PRESET_IDS.length);
    expect(rulesKey(Object.fromEntries(Object.entries(PRESETS.mud).reverse()))).toBe(rulesKey(PRESETS.mud));
  });
});
