import * as v from 'valibot';
import { InputError, parseInput, quote } from './input.ts';
import { type PresetId, PRESETS } from './presets.ts';

/** The values that each listed rule may take. */
export const RULE_CHOICES = {
  decks: [1, 2, 3, 4, 5, 6, 7, 8],
  dealer: ['stands-soft-17', 'hits-soft-17', 'hits-every-soft'],
  holeCard: ['peek', 'unpeeked', 'none'],
  dealerBlackjackTakes: ['original-bet', 'all-bets'],
  ties: ['push', 'dealer'],
  blackjackPays: ['3:2', '6:5', '1:1', '2:1'],
  doubleOn: ['any', '9-11', '10-11'],
  doubleAfterSplit: [true, false],
  splitBy: ['rank', 'value'],
  maxHands: [2, 3, 4],
  resplitAces: [true, false],
  hitSplitAces: [true, false],
  surrender: ['none', 'late', 'early', 'early-not-ace'],
  insurance: [true, false],
} as const;

export const MAX_PENETRATION = 0.9;

type Choices = typeof RULE_CHOICES;

/** House rules. docs/rules.md says what each field means. */
export type Rules = { readonly [Field in keyof Choices]: Choices[Field][number] } & {
  readonly penetration: number;
};

const tidy = (input: unknown): unknown => (typeof input === 'string' ? input.trim().toLowerCase() : input);

const received = ({ input, received }: v.BaseIssue<unknown>): string =>
  typeof input === 'string' ? quote(input) : received;

/** One of a list. Letter case, outer spaces and quotes around a number or a boolean do not matter. */
const oneOf = <const Choice>(choices: readonly Choice[]) =>
  v.pipe(
    v.unknown(),
    v.transform((input) => choices.find((choice) => String(choice) === tidy(input)) ?? input),
    v.custom<Choice>(
      (input) => choices.includes(input as Choice),
      (issue) => `must be one of ${choices.join(', ')}, not ${received(issue)}`,
    ),
  );

const share = (issue: v.BaseIssue<unknown>): string =>
  `must be a number from 0 to ${MAX_PENETRATION}, not ${received(issue)}`;

const unquoted = (input: unknown): unknown =>
  typeof input === 'string' && v.DECIMAL_REGEX.test(input.trim()) ? Number(input) : input;

const fields = {
  ...(Object.fromEntries(
    Object.entries(RULE_CHOICES).map(([field, choices]) => [field, oneOf<unknown>(choices)]),
  ) as unknown as { [Field in keyof Choices]: v.GenericSchema<unknown, Rules[Field]> }),
  penetration: v.pipe(
    v.unknown(),
    v.transform(unquoted),
    v.number(share),
    v.minValue(0, share),
    v.maxValue(MAX_PENETRATION, share),
  ),
};

export const RULE_FIELDS = Object.keys(fields) as (keyof Rules)[];
export const PRESET_IDS = Object.keys(PRESETS) as PresetId[];

const everyField = v.strictObject(fields, `is not a rule; the rules are base, ${RULE_FIELDS.join(', ')}`);

const completeRules = v.pipe(
  everyField,
  v.forward(
    v.check(
      (rules) => !(rules.holeCard === 'peek' && surrendersEarly(rules)),
      'must be none or late when holeCard is peek; the early forms need unpeeked or none',
    ),
    ['surrender'],
  ),
);

const presetId = oneOf(PRESET_IDS);

/** Whether a surrender keeps half the bet even against a dealer's blackjack. */
export const surrendersEarly = (rules: Pick<Rules, 'surrender'>): boolean =>
  rules.surrender === 'early' || rules.surrender === 'early-not-ace';

/** Accepts a preset id, changes to a preset (`{ base: 'vegas', decks: 8 }`) or a complete set of rules. */
export function parseRules(input: unknown): Rules {
  if (typeof input === 'string') return PRESETS[parseInput(presetId, input, 'preset')];
  if (typeof input !== 'object' || input === null || Array.isArray(input)) {
    throw new InputError(`expected an object of rules or a preset: ${PRESET_IDS.join(', ')}`);
  }
  const { base, ...changes } = input as Record<string, unknown>;
  const missing = base === undefined && RULE_FIELDS.find((field) => !(field in changes));
  if (missing) {
    // A fault in what was given is named before what was left out.
    parseInput(v.partial(everyField), changes, 'rules');
    throw new InputError(`${missing} is missing; give every rule, or a preset to change: "base": "vegas"`);
  }
  const preset = base === undefined ? {} : PRESETS[parseInput(presetId, base, 'base')];
  return parseInput(completeRules, { ...preset, ...changes }, 'rules');
}

/** A short string that is equal exactly when two sets of rules are. */
export const rulesKey = (rules: Rules): string => RULE_FIELDS.map((field) => rules[field]).join();

/** Rules as `parseRules` accepts them. */
export type RulesInput = PresetId | Rules | ({ readonly base: PresetId } & Partial<Rules>);

/** The shortest way to write these rules: a preset id, or the nearest preset and what differs from it. */
export function abbreviateRules(rules: Rules): RulesInput {
  const [{ base, changed }] = PRESET_IDS.map((base) => ({
    base,
    changed: RULE_FIELDS.filter((field) => PRESETS[base][field] !== rules[field]),
  })).sort((a, b) => a.changed.length - b.changed.length);
  return changed.length
    ? { base, ...Object.fromEntries(changed.map((field) => [field, rules[field]])) }
    : base;
}
