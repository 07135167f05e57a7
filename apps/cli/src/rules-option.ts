import {
  abbreviateRules,
  describeRule,
  InputError,
  parseJson,
  parseRules,
  PRESET_IDS,
  PRESET_NAMES,
  quote,
  RULE_FIELDS,
  type Rules,
} from '@soft17/rules';
import { existsSync } from 'node:fs';
import { readText } from './files.ts';

/** The options that every command about a game has. */
export interface GameOptions {
  readonly rules: Rules;
  readonly json?: boolean;
}

/** In characters. A complete set of rules takes about 400. */
const LONGEST_FILE = 100_000;

/** Reads `--rules`: a preset id, the path of a JSON file, or the JSON itself. */
export async function readRules(option: string): Promise<Rules> {
  const typed = option.trim();
  if (PRESET_IDS.some((id) => id === typed.toLowerCase())) return parseRules(typed);
  if (typed.startsWith('{')) return parseRules(parseJson(typed, '--rules'));
  if (option !== '-' && !existsSync(option)) {
    throw new InputError(
      `--rules: ${quote(option)} is neither a file nor a preset: ${PRESET_IDS.join(', ')}`,
    );
  }
  let text = '';
  for await (const piece of readText(option)) {
    text += piece;
    if (text.length > LONGEST_FILE) {
      throw new InputError(`--rules: the file is longer than the limit of ${LONGEST_FILE} characters`);
    }
  }
  return parseRules(parseJson(text, 'the rules file, read as UTF-8,'));
}

/** "Vegas rules", or the nearest preset and what differs: "Vegas rules, except: 8 decks; Late surrender". */
export function rulesName(rules: Rules): string {
  const short = abbreviateRules(rules);
  if (typeof short === 'string') return `${PRESET_NAMES[short]} rules`;
  const changes = RULE_FIELDS.filter((field) => field in short).map((field) =>
    describeRule(field, rules[field]),
  );
  return `${'base' in short ? PRESET_NAMES[short.base] : 'House'} rules, except: ${changes.join('; ')}`;
}
