<script lang="ts" module>
  import type { Suit } from '@soft17/rules';

  // Each fills a box of 100 by 100.
  const PIPS: Record<Suit, string> = {
    s: 'M50 2C40 22 6 40 6 62c0 22 28 27 39 9-1 13-5 21-13 27h36c-8-6-12-14-13-27 11 18 39 13 39-9C94 40 60 22 50 2Z',
    h: 'M50 96C40 76 4 56 4 30 4 2 42-2 50 26 58-2 96 2 96 30c0 26-36 46-46 66Z',
    d: 'M50 0Q67 28 90 50 67 72 50 100 33 72 10 50 33 28 50 0Z',
    c: 'M37 41a22 22 0 1 1 26 0 22 22 0 1 1-8 30c1 13 5 21 13 27H32c8-6 12-14 13-27a22 22 0 1 1-8-30Z',
  };

  // A feather for the jack, a tiara for the queen and a crown for the king.
  const COURTS: Partial<Record<string, string>> = {
    J: 'M12 96 30 66C22 36 50 6 92 4 92 44 70 74 38 72L22 98ZM36 64l4 3 36-46Z',
    Q: 'M16 78 4 30l26 20L50 12l20 38 26-20-12 48Zm0 6h68v10H16Z',
    K: 'M45 0h10v10h10v9H55v13c18-18 52-4 40 22L84 78H16L5 54c-12-26 22-40 40-22V19H35v-9h10ZM16 84h68v10H16Z',
  };
</script>

<!-- A card, as wide as --card-width. Without `card` it is face down. -->
<script lang="ts">
  import { type Card, cardName, rankOf, suitOf } from '@soft17/rules';

  const { card }: { card?: Card } = $props();

  const suit = $derived(card && suitOf(card));
  const rank = $derived(card && rankOf(card));
</script>

<svg viewBox="0 0 100 140" role="img" aria-label={card ? cardName(card) : 'Face-down card'}>
  <rect class="paper" x="0.5" y="0.5" width="99" height="139" rx="9" />
  {#if rank}
    <g class={['ink', { red: suit === 'h' || suit === 'd' }]}>
      <text
        x="22"
        y="38"
        letter-spacing={rank === 'T' ? -4 : 0}
        font-size={rank === 'T' ? 33 : 38}
        dx={rank === 'T' ? -2 : 0}
      >
        {rank === 'T' ? 10 : rank}
      </text>
      {#if suit}
        <path d={PIPS[suit]} transform="translate(8 46) scale(.28)" />
        <path d={COURTS[rank] ?? PIPS[suit]} fill-rule="evenodd" transform="translate(42 80) scale(.5)" />
      {/if}
    </g>
  {:else}
    <rect class="back" x="6" y="6" width="88" height="128" rx="5" />
    <path class="pattern" d="M50 16 84 70 50 124 16 70ZM50 36 71 70 50 104 29 70ZM50 56l9 14-9 14-9-14Z" />
  {/if}
</svg>

<style>
  svg {
    display: block;
    flex: none;
    width: var(--card-width, 4rem);
    border-radius: 9% / 6.5%;
    box-shadow: -1px 1px 4px rgb(0 0 0 / 0.35);
    user-select: none;
  }

  .paper {
    fill: var(--card);
    stroke: rgb(0 0 0 / 0.25);
  }

  .ink {
    fill: var(--card-black);
    font-family: Arial, Helvetica, 'Liberation Sans', sans-serif;
    font-weight: 700;
    text-anchor: middle;
  }

  .red {
    fill: var(--card-red);
  }

  .back {
    fill: var(--card-back);
  }

  .pattern {
    fill: none;
    stroke: var(--gold);
    stroke-width: 1.5;
    opacity: 0.7;
  }
</style>
