<!-- Saves the active rules under a name, and lists the saved sets for deleting. -->
<script lang="ts">
  import { type Rules, rulesKey } from '@soft17/rules';
  import { untrack } from 'svelte';
  import { changeSettings, settings } from '../../settings.ts';
  import Confirm from '../../shell/Confirm.svelte';
  import Dialog from '../../shell/Dialog.svelte';
  import { ruleSummary } from '../../shell/rule-summary.ts';
  import { attempt } from '../attempt.ts';
  import { status } from '../status.svelte.ts';
  import { sameName, withRuleSet } from './rule-sets.ts';

  const { start, onsave, onclose }: { start: Rules; onsave: () => void; onclose: () => void } = $props();

  const { rules, ruleSets } = $derived(settings.value);

  let name = $state(
    untrack(() => ruleSets.find((set) => rulesKey(set.rules) === rulesKey(start))?.name ?? ''),
  );
  let problem = $state<string>();
  let doomed = $state<string>();

  const replaced = $derived(ruleSets.find((set) => sameName(set.name, name)));

  function save(event: SubmitEvent) {
    event.preventDefault();
    const saved = attempt(() => withRuleSet(ruleSets, name, rules));
    problem = saved.problem;
    if (!saved.value) return;
    changeSettings({ ruleSets: saved.value });
    status.text = `Saved as ${saved.value[0].name}.`;
    onsave();
    onclose();
  }
</script>

<Dialog title="Save this table" {onclose}>
  <p class="small muted">{ruleSummary(rules)}</p>
  <form class="row" onsubmit={save}>
    <label for="table-name">Name</label>
    <input
      id="table-name"
      placeholder="Riverside, $15 table"
      autocomplete="off"
      aria-invalid={problem !== undefined}
      bind:value={name}
      oninput={() => (problem = undefined)}
    />
    <button class="button primary">{replaced ? 'Replace' : 'Save'}</button>
  </form>
  {#if problem}
    <p class="error" role="alert">{problem}.</p>
  {:else if replaced}
    <p class="small muted">This replaces your saved table of that name. Change the name to keep both.</p>
  {/if}
  {#if ruleSets.length}<h3>Saved tables</h3>{/if}
  {#each ruleSets as set, index (index)}
    <div class="field">
      <p><b>{set.name}</b><br /><small class="muted">{ruleSummary(set.rules)}</small></p>
      <button class="button danger" aria-label="Delete {set.name}" onclick={() => (doomed = set.name)}>
        Delete
      </button>
    </div>
  {/each}
</Dialog>

{#if doomed !== undefined}
  <Confirm
    title="Delete {doomed}?"
    action="Delete"
    onconfirm={() => changeSettings({ ruleSets: ruleSets.filter((set) => set.name !== doomed) })}
    onclose={() => (doomed = undefined)}
  >
    <p>It leaves your list of tables. The rules in use and your progress stay as they are.</p>
  </Confirm>
{/if}

<style>
  input {
    flex: 1;
    width: 8rem;
  }

  .field p {
    overflow-wrap: anywhere;
  }

  .field button {
    flex: none;
  }
</style>
