<!-- Cards sorted by what they count. -->
<script lang="ts">
  import { type Card, formatCount, hiLo, rankNumber } from '@soft17/rules';
  import Hand from '../table/Hand.svelte';

  interface Props {
    cards: readonly Card[];
    /** Whether to add each row up. */
    sums?: boolean;
  }

  const { cards, sums = false }: Props = $props();

  const rows = $derived(
    [1, 0, -1]
      .map((tag) => ({ tag, held: cards.filter((card) => hiLo(rankNumber(card)) === tag) }))
      .filter(({ held }) => held.length),
  );
</script>

<dl>
  {#each rows as { tag, held } (tag)}
    <dt>{formatCount(sums ? tag * held.length : tag)}</dt>
    <dd><Hand cards={held} /></dd>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: auto minmax(0, auto);
    align-items: center;
    justify-content: center;
    gap: 0.45rem 0.9rem;
    max-width: 100%;
    margin: 0;
  }

  dt {
    color: var(--gold);
    font-size: 1.4rem;
    font-weight: 700;
    text-align: right;
  }

  dd {
    display: flex;
    margin: 0;
  }
</style>
