// A table's rules in an address: `#/strategy?rules=vegas&decks=8&name=Bellagio`.
import { abbreviateRules, InputError, parseRules, quote, type Rules, RULE_FIELDS } from '@soft17/rules';
import { linkTo } from '../../link.ts';
import { parseName } from './rule-sets.ts';

export interface SharedTable {
  readonly rules: Rules;
  readonly name?: string;
}

const LONGEST_LINK = 2000;

/** The page's own key, and those that sites add to any link they pass on. */
const NOT_A_RULE = /^(view|utm_\w+|\w+clid)$/;

export function linkToTable({ rules, name }: SharedTable): string {
  const short = abbreviateRules(rules);
  const { base, ...changes } = typeof short === 'string' ? { base: short } : { base: undefined, ...short };
  const entries = Object.entries({ rules: base, ...changes, name }).filter(
    ([, value]) => value !== undefined,
  );
  return linkTo('strategy', Object.fromEntries(entries.map(([key, value]) => [key, String(value)])));
}

/** The table in a route's query, if it names one. Throws an InputError if it cannot be read whole. */
export function tableInLink(query: string): SharedTable | undefined {
  if (query.length > LONGEST_LINK) throw new InputError(`it is longer than ${LONGEST_LINK} characters`);
  const given = new Map<string, string>();
  for (const [typed, value] of new URLSearchParams(query)) {
    const lower = typed.trim().toLowerCase();
    if (NOT_A_RULE.test(lower)) continue;
    const key = ['rules', 'name', ...RULE_FIELDS].find((key) => key.toLowerCase() === lower);
    if (!key) throw new InputError(`${quote(typed)} is not a rule`);
    if (given.has(key)) throw new InputError(`${key} is given twice`);
    given.set(key, value);
  }
  if (given.size === 0) return undefined;
  if (!given.has('rules'))
    throw new InputError('it does not say which table to start from, as in rules=vegas');

  const { rules: base, name, ...changes } = Object.fromEntries(given);
  const isNumber = /^\s*\d*\.?\d+(e-\d+)?\s*$/.test(changes.penetration ?? '');
  const dealt = isNumber ? { penetration: Number(changes.penetration) } : {};
  return {
    rules: parseRules({ ...parseRules(base), ...changes, ...dealt }),
    name: name?.trim() ? parseName(name) : undefined,
  };
}
