import { InputError, PRESET_NAMES, quote, type Rules } from '@soft17/rules';
import { MAX_NAME_LENGTH, MAX_RULE_SETS } from '../../storage/settings-format.ts';

export interface RuleSet {
  readonly name: string;
  readonly rules: Rules;
}

const tidy = (name: string): string =>
  name
    .normalize()
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();

/** Letter case and spacing do not tell two names apart. */
export const sameName = (one: string, other: string): boolean =>
  tidy(one).toLowerCase() === tidy(other).toLowerCase();

const isPreset = (name: string): boolean => Object.values(PRESET_NAMES).some((own) => sameName(own, name));

export function parseName(typed: string): string {
  const name = tidy(typed);
  if (!name) throw new InputError('Give the table a name');
  if (name.length > MAX_NAME_LENGTH)
    throw new InputError(`A name can have ${MAX_NAME_LENGTH} characters at most`);
  return name;
}

/** The saved sets with this one first, in place of any that has its name. */
export function withRuleSet(sets: readonly RuleSet[], typed: string, rules: Rules): RuleSet[] {
  const name = parseName(typed);
  if (isPreset(name)) throw new InputError(`${quote(name)} is a built-in table; choose another name`);
  const others = sets.filter((set) => !sameName(set.name, name));
  if (others.length >= MAX_RULE_SETS) {
    throw new InputError(`You can save ${MAX_RULE_SETS} tables at most; delete one first`);
  }
  return [{ name, rules }, ...others];
}

/** This name or, if a table has it already, the name with a number. */
export function freeName(sets: readonly RuleSet[], wanted: string): string {
  for (let copy = 1; ; copy++) {
    const suffix = copy === 1 ? '' : ` (${copy})`;
    const name = wanted.slice(0, MAX_NAME_LENGTH - suffix.length) + suffix;
    if (!isPreset(name) && !sets.some((set) => sameName(set.name, name))) return tidy(name);
  }
}
