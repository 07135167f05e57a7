<!-- Overlapping cards, which close up rather than outgrow their place. A gap in `cards` is face down. -->
<script lang="ts">
  import type { Card } from '@soft17/rules';
  import PlayingCard from './PlayingCard.svelte';

  /** `hole` is the place of a card that is turned over where it lies, rather than dealt. */
  const { cards, hole }: { cards: readonly (Card | undefined)[]; hole?: number } = $props();
</script>

<div class="hand">
  {#each cards as card, place (`${place} ${card}`)}
    <div class={[card && place === hole ? 'turned' : 'dealt', { down: !card }]}><PlayingCard {card} /></div>
  {/each}
</div>

<style>
  .hand {
    display: flex;
    justify-content: center;
    max-width: 100%;
    min-height: calc(var(--card-width) * 1.4);
    isolation: isolate;
  }

  /* The hole card is slid under the upcard, which is the one to read. */
  .down {
    z-index: -1;
  }

  .hand > div {
    min-width: 0;
    width: calc(var(--card-width) * var(--card-step, 0.43));
  }

  .hand > :last-child {
    flex: none;
    width: var(--card-width);
  }

  .dealt > :global(svg) {
    animation: arrive var(--deal-time, 140ms) ease-out;
  }

  .turned > :global(svg) {
    animation: turn var(--deal-time, 140ms) ease-out;
  }

  @keyframes arrive {
    from {
      opacity: 0;
      translate: var(--dealt-from, 0.5rem -0.75rem);
    }

    25% {
      opacity: 1;
    }
  }

  @keyframes turn {
    from {
      scale: 0 1.06;
    }
  }
</style>
