<!-- Overlapping cards, which close up rather than outgrow their place. A gap in `cards` is face down. -->
<script lang="ts">
  import type { Card } from '@soft17/rules';
  import PlayingCard from './PlayingCard.svelte';

  const { cards }: { cards: readonly (Card | undefined)[] } = $props();
</script>

<div class="hand">
  {#each cards as card, place (`${place} ${card}`)}<div><PlayingCard {card} /></div>{/each}
</div>

<style>
  .hand {
    display: flex;
    justify-content: center;
    max-width: 100%;
    min-height: calc(var(--card-width) * 1.4);
  }

  .hand > div {
    min-width: 0;
    width: calc(var(--card-width) * var(--card-step, 0.43));
    animation: arrive 140ms ease-out;
  }

  .hand > :last-child {
    flex: none;
    width: var(--card-width);
  }

  @keyframes arrive {
    from {
      opacity: 0;
      translate: 0.5rem -0.75rem;
    }
  }
</style>
