import { abbreviateRules, PRESET_IDS, PRESET_NAMES, PRESETS, type Rules, rulesKey } from '@soft17/rules';
import * as v from 'valibot';
import { Saved } from './storage/saved.svelte.ts';
import { settingsSchema } from './storage/settings-format.ts';

export const settings = new Saved({
  key: 'settings',
  schema: settingsSchema,
  initial: () => v.parse(settingsSchema, {}),
});

type Settings = typeof settings.value;

export const changeSettings = (change: Partial<Settings>): void =>
  void settings.update((current) => ({ ...current, ...change }));

/** The user's own rule sets, then the presets. */
export const knownTables = (): { name: string; rules: Rules }[] => [
  ...settings.value.ruleSets,
  ...PRESET_IDS.map((id) => ({ name: PRESET_NAMES[id], rules: PRESETS[id] })),
];

/** What to call these rules: the user's own name for them, a preset's, or "Custom". */
export function nameOfRules(rules: Rules): string {
  const known = knownTables().find((set) => rulesKey(set.rules) === rulesKey(rules));
  if (known) return known.name;
  const short = abbreviateRules(rules);
  return typeof short === 'object' && 'base' in short ? `Custom ${PRESET_NAMES[short.base]}` : 'Custom';
}
