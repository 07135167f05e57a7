<script lang="ts">
  import { type Rules, rulesKey } from '@soft17/rules';
  import { linkTo } from '../link.ts';
  import { changeSettings, knownTables, nameOfRules, settings } from '../settings.ts';
  import Dialog from './Dialog.svelte';
  import { ruleSummary } from './rule-summary.ts';

  const { onclose }: { onclose: () => void } = $props();

  const active = $derived(settings.value.rules);
  const known = $derived(knownTables());
  const isActive = (rules: Rules) => rulesKey(rules) === rulesKey(active);
  const tables = $derived(
    known.some(({ rules }) => isActive(rules))
      ? known
      : [{ name: nameOfRules(active), rules: active }, ...known],
  );

  function pick(rules: Rules) {
    changeSettings({ rules });
    onclose();
  }
</script>

<Dialog title="Table rules" {onclose}>
  <p class="muted">The right play depends on the rules. Pick the table nearest to yours, or enter its own.</p>
  <a class="button" href={linkTo('strategy', { view: 'rules' })} onclick={onclose}>Enter my casino’s rules</a>
  {#each tables as { name, rules }, index (index)}
    <button class="choice" aria-current={isActive(rules)} onclick={() => pick(rules)}>
      <strong>{name}</strong>
      <small class="muted">{ruleSummary(rules)}</small>
    </button>
  {/each}
</Dialog>
