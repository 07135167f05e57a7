<!-- The active rules, which every page of the app follows. -->
<script lang="ts">
  import { MAX_PENETRATION, type Rules, rulesKey } from '@soft17/rules';
  import { changeSettings, knownTables, nameOfRules, settings } from '../../settings.ts';
  import { percent } from '../../words.ts';
  import { applies } from './change.ts';
  import { QUESTIONS } from './questions.ts';
  import RuleChoice from './RuleChoice.svelte';
  import SaveDialog from './SaveDialog.svelte';
  import ShareDialog from './ShareDialog.svelte';

  /** `start` is the table that the user began from, and that changes are marked against. */
  let { start = $bindable() }: { start: Rules } = $props();

  const rules = $derived(settings.value.rules);
  const tables = $derived(knownTables());
  const place = $derived(tables.findIndex((table) => rulesKey(table.rules) === rulesKey(rules)));
  const depths = $derived(
    [0, 0.5, 0.6, 0.65, 0.7, 0.75, 0.8, 0.85, MAX_PENETRATION]
      .filter((depth) => depth !== rules.penetration)
      .concat(rules.penetration)
      .sort((a, b) => a - b),
  );

  let dialog = $state<'save' | 'share'>();

  const use = (rules: Rules) => changeSettings({ rules });
  const onclose = () => (dialog = undefined);
</script>

<section class="panel" aria-labelledby="rules-title">
  <div class="row">
    <h2 id="rules-title">Your table</h2>
    <button class="button" onclick={() => (dialog = 'save')}>Save</button>
    <button class="button" onclick={() => (dialog = 'share')}>Share</button>
  </div>
  <label class="field">
    Start from
    <select bind:value={() => place, (place) => use((start = tables[place].rules))}>
      {#if place < 0}<option value={-1}>{nameOfRules(rules)}</option>{/if}
      {#each tables as { name }, index (index)}<option value={index}>{name}</option>{/each}
    </select>
  </label>
  <p class="small muted">Under each choice is how it would change the house edge. Lower is better for you.</p>
  {#each Object.entries(QUESTIONS) as [heading, questions] (heading)}
    <h3>{heading}</h3>
    {#each questions.filter(({ field }) => applies(rules, field)) as question (question.field)}
      <RuleChoice {question} {rules} onchange={use} />
    {/each}
  {/each}
  <div>
    <label class="field">
      <b>Shuffled</b>
      <select bind:value={() => rules.penetration, (penetration) => use({ ...rules, penetration })}>
        {#each depths as depth (depth)}
          <option value={depth}>{depth ? `After ${percent(depth)} is dealt` : 'Every round'}</option>
        {/each}
      </select>
    </label>
    <p class="small muted">
      A continuous shuffling machine is “Every round”. This matters to simulations and counting, not to the
      chart.
    </p>
  </div>
</section>

{#if dialog === 'save'}
  <SaveDialog {start} onsave={() => (start = rules)} {onclose} />
{:else if dialog === 'share'}
  <ShareDialog {rules} {onclose} />
{/if}

<style>
  h2 {
    flex: 1;
  }

  h3 {
    padding-top: 0.75rem;
    border-top: 1px solid var(--line);
    color: var(--muted);
    font-size: 0.8rem;
    letter-spacing: 0.04em;
    text-transform: uppercase;
  }

  .field {
    font-size: 0.95rem;
    white-space: nowrap;
  }

  b {
    font-weight: 600;
  }

  select {
    flex: 1;
    min-width: 0;
    text-overflow: ellipsis;
  }
</style>
