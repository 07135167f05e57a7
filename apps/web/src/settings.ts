import { abbreviateRules, PRESET_NAMES, type Rules, rulesKey } from '@soft17/rules';
import * as v from 'valibot';
import { Saved } from './storage/saved.svelte.ts';
import { settingsSchema } from './storage/settings-format.ts';

export const settings = new Saved({ key: 'settings', schema: settingsSchema, initial: () => v.parse(settingsSchema, {}) });

type Settings = typeof settings.value;

export const changeSettings = (change: Partial<Settings>): void =>
  void settings.update((current) => ({ ...current, ...change }));

/** What to call these rules: the user's own name for them, a preset's, or "Custom". */
export function nameOfRules(rules: Rules): string {
  const saved = settings.value.ruleSets.find((set) => rulesKey(set.rules) === rulesKey(rules));
  if (saved) return saved.name;
  const short = abbreviateRules(rules);
  if (typeof short === 'string') return PRESET_NAMES[short];
  return 'base' in short ? `Custom ${PRESET_NAMES[short.base]}` : 'Custom';
}
