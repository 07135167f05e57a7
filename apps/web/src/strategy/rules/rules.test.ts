import { InputError, parseRules, PRESETS, RULE_CHOICES, RULE_FIELDS, rulesKey } from '@soft17/rules';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { alternativesTo, withRule } from './change.ts';
import { linkToTable, tableInLink } from './link.ts';
import { QUESTIONS } from './questions.ts';
import { freeName, withRuleSet } from './rule-sets.ts';

const { vegas, european } = PRESETS;
const SEEDED = { seed: 17, numRuns: 300 };

const anyChange = fc.oneof(
  ...Object.entries(RULE_CHOICES).map(([field, choices]) =>
    fc.tuple(fc.constant(field), fc.constantFrom(...choices)),
  ),
  fc.tuple(fc.constant('penetration'), fc.double({ min: 0, max: 0.9, noNaN: true })),
);
const anyRules = fc
  .array(anyChange, { maxLength: 20, size: 'max' })
  .map((changes) => changes.reduce((rules, change) => withRule(rules, ...change), vegas));

describe('the editor', () => {
  test('offers every value of every listed rule', () => {
    const sorted = (entries) =>
      Object.fromEntries(entries.map(([field, values]) => [field, values.toSorted()]));
    const asked = Object.values(QUESTIONS)
      .flat()
      .map(({ field, answers }) => [field, answers.map(([value]) => value)]);
    expect(sorted(asked)).toEqual(sorted(Object.entries(RULE_CHOICES)));
  });

  test('can only reach valid rules, and always makes the change that was asked for', () => {
    fc.assert(
      fc.property(anyRules, anyChange, (rules, [field, value]) => {
        expect(parseRules(withRule(rules, field, value))[field]).toBe(value);
      }),
      SEEDED,
    );
  });

  test('early surrender ends the peek without putting doubles and splits at risk', () => {
    const early = withRule({ ...vegas, dealerBlackjackTakes: 'all-bets' }, 'surrender', 'early');
    expect(early).toEqual({ ...vegas, surrender: 'early', holeCard: 'unpeeked' });
    expect(withRule(early, 'holeCard', 'peek')).toEqual({ ...vegas, surrender: 'late' });
  });

  test('prices each other answer once, and none for a rule that cannot come into play', () => {
    const keys = alternativesTo(vegas).map(rulesKey);
    expect(new Set([...keys, rulesKey(vegas)]).size).toBe(keys.length + 1);
    expect(keys).toContain(rulesKey({ ...vegas, decks: 1 }));
    expect(keys).not.toContain(rulesKey({ ...vegas, dealerBlackjackTakes: 'all-bets' }));
  });
});

describe('a link', () => {
  const queryOf = (table) => linkToTable(table).split('?')[1];

  test('carries any rules and name', () => {
    const names = fc.constantFrom(undefined, 'A&B = 100% #1?', '<img onerror=x>', 'Café 🎲');
    fc.assert(
      fc.property(anyRules, names, (rules, name) => {
        expect(tableInLink(queryOf({ rules, name }))).toEqual({ rules, name });
      }),
      SEEDED,
    );
  });

  test('is short and readable', () => {
    expect(queryOf({ rules: { ...european, decks: 8 }, name: 'Riverside' })).toBe(
      'rules=european&decks=8&name=Riverside',
    );
  });

  test.each([
    'rules=vegas&decks=8',
    'Rules=VEGAS&DECKS=%208',
    'decks=8&rules=vegas&name=&fbclid=1&utm_source=x&',
  ])('%s is Vegas with eight decks', (query) =>
    expect(tableInLink(query)).toEqual({ rules: { ...vegas, decks: 8 } }),
  );

  test.each(['', 'view=hand'])('"%s" holds no table', (query) => expect(tableInLink(query)).toBeUndefined());

  test.each([
    ['rules=vega', /one of classic.*not "vega"/],
    ['rules=vegas&decks=9', /decks: must be one of/],
    ['rules=vegas&deks=8', /"deks" is not a rule/],
    ['rules=vegas&decks=1&decks=2', /decks is given twice/],
    ['rules=vegas&penetration=', /penetration: must be a number/],
    ['rules=vegas&penetration=75', /from 0 to 0.9, not 75/],
    ['rules=vegas&surrender=early', /surrender: must be none or late/],
    ['decks=8', /which table to start from/],
    [`rules=vegas&name=${'x'.repeat(41)}`, /40 characters at most/],
    ['x'.repeat(2001), /longer than 2000/],
  ])('%# is refused with its cause', (query, cause) => expect(() => tableInLink(query)).toThrow(cause));

  test('gives valid rules or an InputError, whatever it holds', () => {
    const text = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.constantFrom('vegas', '8', '%', '__proto__', 'true'),
    );
    const pair = fc
      .tuple(fc.oneof(fc.constantFrom('name', ...RULE_FIELDS), text), text)
      .map((parts) => parts.join('='));
    fc.assert(
      fc.property(fc.array(pair, { maxLength: 3 }), (pairs) => {
        let table;
        try {
          table = tableInLink(['rules=vegas', ...pairs].join('&'));
        } catch (error) {
          return error instanceof InputError;
        }
        return rulesKey(parseRules(table.rules)) === rulesKey(table.rules);
      }),
      SEEDED,
    );
  });
});

describe('saved rule sets', () => {
  const sets = [{ name: 'Main Street', rules: vegas }];
  const full = Array.from({ length: 50 }, (_, at) => ({ name: `Table ${at}`, rules: vegas }));

  test('a name replaces its like, whatever the case and spacing', () => {
    expect(withRuleSet(sets, ' main\n street ', european)).toEqual([
      { name: 'main street', rules: european },
    ]);
    expect(withRuleSet(full, 'Table 3', european)).toHaveLength(50);
  });

  test.each([
    [sets, '  ', /a name/],
    [sets, 'VEGAS', /built-in/],
    [sets, 'x'.repeat(41), /40 characters/],
    [full, 'One more', /50 tables at most/],
  ])('refusal %# names its cause', (sets, name, cause) => {
    expect(() => withRuleSet(sets, name, vegas)).toThrow(cause);
  });

  test('a free name is never one in use, nor too long', () => {
    const long = 'x'.repeat(40);
    expect(freeName(sets, 'Other')).toBe('Other');
    expect(freeName(sets, 'main street')).toBe('main street (2)');
    expect(freeName(sets, 'Vegas')).toBe('Vegas (2)');
    expect(freeName([{ name: long, rules: vegas }], long)).toBe(`${'x'.repeat(36)} (2)`);
  });
});
