<!-- Every round and top-up, newest first, a page at a time. -->
<script lang="ts">
  import type { HistoryEntry } from '@soft17/coach';
  import { game } from '../game.ts';
  import { latestHistory } from './history.ts';
  import HistoryRow from './HistoryRow.svelte';

  const PAGE = 20;

  let wanted = $state(PAGE);
  let entries = $state.raw<readonly HistoryEntry[]>();

  $effect(() => {
    void game.value;
    let current = true;
    void latestHistory(wanted + 1).then((latest) => current && (entries = latest));
    return () => (current = false);
  });
</script>

<section class="panel" aria-label="History">
  <h2>History</h2>
  {#if entries?.length}
    <ol>
      {#each entries.slice(0, wanted) as entry, place (place)}<li><HistoryRow {entry} /></li>{/each}
    </ol>
    {#if entries.length > wanted}
      <button class="button" onclick={() => (wanted += PAGE)}>Show earlier rounds</button>
    {/if}
  {:else if entries}
    <p class="muted">Each round that you finish will be here, to replay step by step.</p>
  {/if}
</section>

<style>
  ol {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4rem;
    margin: 0;
    padding: 0;
    list-style: none;
  }
</style>
