<!-- The sitting's latest verdicts, newest first, where the coach has a column of its own. -->
<script lang="ts">
  import Verdict from '../coaching/Verdict.svelte';
  import type { Result } from './sitting.svelte.ts';

  const { results }: { results: readonly Result[] } = $props();
</script>

{#if results.length}
  <div class="earlier small muted">
    <h2>Earlier</h2>
    {#each results.toReversed() as result (result)}<Verdict {...result} />{/each}
  </div>
{/if}

<style>
  .earlier {
    display: var(--when-beside, none);
    gap: 0.6rem;
    padding-top: 0.8rem;
    border-top: 1px solid var(--line);
  }

  h2 {
    font-size: inherit;
  }
</style>
