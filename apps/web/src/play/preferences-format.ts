import * as v from 'valibot';

/** How the user likes free mode. Every field has a default. */
export const preferencesSchema = v.object({
  coach: v.optional(v.picklist(['off', 'comment', 'warn']), 'comment'),
  speed: v.optional(v.picklist(['slow', 'normal', 'fast']), 'normal'),
  /** Only used while counting is on. */
  count: v.optional(v.picklist(['show', 'hide', 'ask']), 'show'),
});
