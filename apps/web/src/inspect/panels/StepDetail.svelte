<!-- The guards that a step tried, the actions that it ran and what they changed. -->
<script lang="ts">
  import { activeStates } from '@soft17/round';
  import { changesOf } from '../model/changes.ts';
  import { choicesWith, stateById } from '../model/chart.ts';
  import type { Step } from '../model/timeline.ts';

  const { step }: { step: Step } = $props();

  const { transition } = $derived(step);
  const choices = $derived(transition ? choicesWith(transition) : []);
  const tried = $derived(choices.slice(0, choices.findIndex(({ id }) => id === transition?.id) + 1));
  const entered = $derived(
    activeStates(step.snapshot).filter((id) => !activeStates(step.before).includes(id)),
  );
  const actions = $derived([
    ...(transition?.actions ?? []),
    ...entered.flatMap((id) => stateById.get(id)?.entry ?? []),
  ]);
</script>

<div class="detail">
  {#each tried.filter(({ guard }) => guard) as { id, guard } (id)}
    {const held = $derived(id === transition?.id)}
    <span class="muted">guard</span>
    <code>{guard}: <b class={held ? 'held' : 'error'}>{held}</b></code>
  {/each}
  {#if actions.length}<span class="muted">actions</span><code>{actions.join(', ')}</code>{/if}
  {#each changesOf(step) as { path, from, to }, row (path)}
    <span class="muted">{row ? '' : 'context'}</span>
    <code>{path}: {from === undefined ? '' : `${from} → `}<b>{to ?? 'none'}</b></code>
  {/each}
</div>

<style>
  .detail {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: baseline;
    gap: 0.1rem 0.5rem;
    margin-top: 0.25rem;
    font-size: 0.75rem;
    overflow-wrap: anywhere;
  }

  .held {
    color: var(--good);
  }
</style>
