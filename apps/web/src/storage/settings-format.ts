import { DEFAULT_PRESET, parsedBy, parseRules } from '@soft17/rules';
import * as v from 'valibot';

export const MAX_RULE_SETS = 50;
export const MAX_NAME_LENGTH = 40;

const rulesSchema = v.pipe(v.unknown(), parsedBy(parseRules));

const ruleSet = v.object({
  name: v.pipe(v.string(), v.minLength(1), v.maxLength(MAX_NAME_LENGTH)),
  rules: rulesSchema,
});

/** Every field has a default, so settings stored before a field existed still open. */
export const settingsSchema = v.object({
  rules: v.optional(rulesSchema, DEFAULT_PRESET),
  ruleSets: v.optional(v.pipe(v.array(ruleSet), v.maxLength(MAX_RULE_SETS)), []),
  theme: v.optional(v.picklist(['system', 'light', 'dark']), 'system'),
  /** Whether single keys such as H and S make moves. */
  shortcuts: v.optional(v.boolean(), true),
  /** Whether Hi-Lo counting is offered at all. */
  counting: v.optional(v.boolean(), false),
  /** Whether the inspector is docked beside the table on a wide screen. */
  docked: v.optional(v.boolean(), false),
});
