<!-- Offers the table in a link. Nothing changes until the user agrees, and nothing of theirs is lost then. -->
<script lang="ts">
  import { describeRule, RULE_FIELDS, type Rules, rulesKey } from '@soft17/rules';
  import { linkTo } from '../../link.ts';
  import { route } from '../../route.svelte.ts';
  import { changeSettings, knownTables, nameOfRules, settings } from '../../settings.ts';
  import Dialog from '../../shell/Dialog.svelte';
  import { attempt } from '../attempt.ts';
  import { type SharedTable, tableInLink } from './link.ts';
  import { freeName, withRuleSet } from './rule-sets.ts';

  const link = $derived(attempt(() => tableInLink(route.query)));
  const { rules: own, ruleSets } = $derived(settings.value);

  let saveTheirs = $state(true);
  let saveOwn = $state(true);

  const isKnown = (rules: Rules) => knownTables().some((table) => rulesKey(table.rules) === rulesKey(rules));
  const isSaved = ({ rules }: SharedTable) => ruleSets.some((set) => rulesKey(set.rules) === rulesKey(rules));
  const losesOwn = ({ rules }: SharedTable) => !isKnown(own) && rulesKey(rules) !== rulesKey(own);

  function setsAfter(table: SharedTable) {
    let sets = ruleSets;
    const add = (name: string, rules: Rules) => (sets = withRuleSet(sets, freeName(sets, name), rules));
    if (saveOwn && losesOwn(table)) add(nameOfRules(own), own);
    if (saveTheirs && table.name && !isSaved(table)) add(table.name, table.rules);
    return sets;
  }

  // Replacing the address keeps Back and Reload from making the offer again.
  const onclose = () => location.replace(linkTo('strategy'));

  function accept(table: SharedTable) {
    changeSettings({ rules: table.rules, ruleSets: setsAfter(table) });
    onclose();
  }
</script>

{#if link.problem}
  <Dialog title="This link cannot be opened" {onclose}>
    <p class="error">What is wrong: {link.problem}.</p>
    <p>Nothing has changed. The link may have been cut short, so ask for it again.</p>
  </Dialog>
{:else if link.value}
  {const table = $derived(link.value)}
  {const differing = $derived(RULE_FIELDS.filter((field) => table.rules[field] !== own[field]))}
  {const { problem } = $derived(attempt(() => setsAfter(table)))}
  <Dialog title="Shared table: {table.name ?? nameOfRules(table.rules)}" {onclose}>
    {#if differing.length}
      <p>How it differs from your rules, {nameOfRules(own)}:</p>
      <ul>
        {#each differing as field (field)}<li>{describeRule(field, table.rules[field])}</li>{/each}
      </ul>
    {:else}
      <p>These are the rules that you are using already.</p>
    {/if}
    {#if table.name && !isSaved(table)}
      <label class="field">
        Save it as “{freeName(ruleSets, table.name)}” <input type="checkbox" bind:checked={saveTheirs} />
      </label>
    {/if}
    {#if losesOwn(table)}
      <label class="field">
        Keep my unsaved rules as “{freeName(ruleSets, nameOfRules(own))}”
        <input type="checkbox" bind:checked={saveOwn} />
      </label>
    {/if}
    {#if problem}<p class="error">{problem}, or go on without saving.</p>{/if}
    <div class="row">
      <button class="button primary" disabled={problem !== undefined} onclick={() => accept(table)}>
        Use these rules
      </button>
      <button class="button" onclick={onclose}>Keep mine</button>
    </div>
  </Dialog>
{/if}

<style>
  p,
  label {
    overflow-wrap: anywhere;
  }

  ul {
    margin: 0;
    padding-left: 1.25rem;
  }
</style>
