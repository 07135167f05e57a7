// Sets of house rules to check, beyond the presets.
import { parseRules, RULE_CHOICES, type Rules, surrendersEarly } from '@soft17/rules';

type Field = keyof typeof RULE_CHOICES;

/** The fields that the statechart reads. It holds no shoe, so it has no use for `decks` or `penetration`. */
export const TABLE_FIELDS = (Object.keys(RULE_CHOICES) as Field[]).filter((field) => field !== 'decks');

export const isAllowed = (rules: Partial<Rules>): boolean =>
  !(rules.holeCard === 'peek' && rules.surrender && surrendersEarly({ surrender: rules.surrender }));

/** Every allowed combination of these fields, with the other fields as in `base`. */
export const everyCombination = (base: Rules, fields: readonly Field[]): Rules[] =>
  fields
    .reduce<Partial<Rules>[]>(
      (sets, field) =>
        sets.flatMap((set) => RULE_CHOICES[field].map((value) => ({ ...set, [field]: value }))),
      [{}],
    )
    .map((changes) => ({ ...base, ...changes }))
    .filter(isAllowed);

const holds = (rules: Partial<Rules>, pair: Partial<Rules>) =>
  Object.entries(pair).every(([field, value]) => rules[field as Field] === value);

/** Rules in which every two values of every two fields meet at least once, built greedily field by field. */
export function pairwiseCover(): Rules[] {
  const settings = (field: Field): Partial<Rules>[] =>
    RULE_CHOICES[field].map((value) => ({ [field]: value }));
  let unmet = TABLE_FIELDS.flatMap((field, at) =>
    TABLE_FIELDS.slice(at + 1).flatMap((other) =>
      settings(field).flatMap((one) => settings(other).map((two) => ({ ...one, ...two }))),
    ),
  ).filter(isAllowed);

  const cover: Rules[] = [];
  while (unmet.length) {
    let chosen = unmet[0];
    for (const field of TABLE_FIELDS.filter((field) => !(field in chosen))) {
      const meets = (rules: Partial<Rules>) => unmet.filter((pair) => holds(rules, pair)).length;
      const options = settings(field).map((setting) => ({ ...chosen, ...setting }));
      chosen = options
        .filter(isAllowed)
        .reduce((best, option) => (meets(option) > meets(best) ? option : best));
    }
    cover.push(parseRules({ base: 'classic', ...chosen }));
    unmet = unmet.filter((pair) => !holds(chosen, pair));
  }
  return cover;
}
