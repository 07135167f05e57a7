<!-- A round that has been played out, with no totals: there is nothing to read but the cards. -->
<script lang="ts">
  import type { TableView } from '@soft17/round';
  import Hand from '../table/Hand.svelte';

  const { view }: { view: TableView } = $props();

  const hands = $derived(view.seats.flatMap(({ hands }) => hands));
</script>

<div class={['round', { crowded: hands.length > 4 }]}>
  <Hand cards={view.dealer} />
  <div class="seats">
    {#each hands as { cards }, at (at)}<Hand {cards} />{/each}
  </div>
</div>

<style>
  .round {
    --card-width: min(18cqh, 18cqw, 6rem);
    --card-step: 0.5;
    display: grid;
    gap: 6cqh;
    max-width: 100%;
  }

  .crowded {
    --card-width: min(14cqh, 13cqw, 5rem);
  }

  .seats {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 3cqh 5cqw;
  }

  @container felt (aspect-ratio > 1.7) {
    .round:not(.crowded) {
      --card-width: min(27cqh, 10cqw);
    }
  }
</style>
