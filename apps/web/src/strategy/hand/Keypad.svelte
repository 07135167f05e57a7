<script lang="ts">
  import { cardName, type Rank, RANKS } from '@soft17/rules';

  const { onrank, onerase }: { onrank: (rank: Rank) => void; onerase: () => void } = $props();
</script>

<div role="group" aria-label="Card keys">
  {#each RANKS as rank (rank)}
    <button class="button" title={cardName(rank)} onclick={() => onrank(rank)}>
      {rank === 'T' ? 10 : rank}
    </button>
  {/each}
  <button class="button erase" onclick={onerase}>Take back</button>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(5, minmax(0, 1fr));
    gap: 0.25rem;
  }

  .erase {
    grid-column: span 2;
    padding: 0;
  }
</style>
