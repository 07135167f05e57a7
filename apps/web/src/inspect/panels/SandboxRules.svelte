<!-- Replays the round under other rules. The app's own rules stay as they are. -->
<script lang="ts">
  import { describeRule, InputError, parseRules, RULE_CHOICES, type Rules, rulesKey } from '@soft17/rules';
  import { knownTables, nameOfRules } from '../../settings.ts';
  import { inWords } from '../model/chart.ts';
  import type { Session } from '../session.svelte.ts';

  const { session }: { session: Session } = $props();

  const rules = $derived(session.round.rules);
  const tables = $derived(knownTables());
  const table = $derived(tables.findIndex((known) => rulesKey(known.rules) === rulesKey(rules)));
  const fields = Object.keys(RULE_CHOICES) as (keyof typeof RULE_CHOICES)[];

  function allowed(change: Partial<Rules>): boolean {
    try {
      return Boolean(parseRules({ ...rules, ...change }));
    } catch (error) {
      if (error instanceof InputError) return false;
      throw error;
    }
  }
</script>

<label class="field">
  Same round at
  <select bind:value={() => table, (at) => session.changeRules(tables[at].rules)}>
    {#if table < 0}<option value={-1} disabled>{nameOfRules(rules)}</option>{/if}
    {#each tables as { name }, at (at)}<option value={at}>{name}</option>{/each}
  </select>
</label>
<details>
  <summary>Change one rule</summary>
  <div class="stack small">
    {#each fields as field (field)}
      <select
        aria-label={inWords(field)}
        bind:value={() => rules[field], (value) => session.changeRules({ ...rules, [field]: value })}
      >
        {#each RULE_CHOICES[field] as value (value)}
          <option {value} disabled={!allowed({ [field]: value })}>{describeRule(field, value)}</option>
        {/each}
      </select>
    {/each}
  </div>
</details>

<style>
  .field {
    white-space: nowrap;
  }

  .field select {
    min-width: 0;
  }

  summary {
    line-height: var(--touch);
    cursor: pointer;
  }

  .stack {
    gap: 0.3rem;
  }
</style>
