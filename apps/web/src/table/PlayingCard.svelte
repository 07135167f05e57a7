<!-- A card, as wide as --card-width. Without `card` it is face down. -->
<script lang="ts">
  import { type Card, cardName, cardValue, rankOf, suitOf } from '@soft17/rules';
  import { COURTS, PIPS, pipsOf } from './artwork.ts';

  const { card }: { card?: Card } = $props();

  const suit = $derived(card && suitOf(card));
  const rank = $derived(card && rankOf(card));
  const court = $derived(rank && COURTS[rank]);
</script>

<svg viewBox="0 0 100 140" role="img" aria-label={card ? cardName(card) : 'Face-down card'}>
  <rect class="paper" x="0.5" y="0.5" width="99" height="139" rx="9" />
  {#if card}
    <g class={['ink', { red: suit === 'h' || suit === 'd' }]}>
      {#if rank === 'T'}
        <text x="20" y="38" font-size="38" textLength="36" lengthAdjust="spacingAndGlyphs">10</text>
      {:else}
        <text x="22" y="38" font-size="38">{rank}</text>
      {/if}
      {#if suit}<path d={PIPS[suit]} transform="translate(8 46) scale(.28)" />{/if}
      <rect class={['ground', { gold: court }]} x="43" y="6" width="51" height="128" rx="4" />
      {#if court}
        <g class="court">
          {#each court as [paint, d], layer (layer)}<path class={paint} {d} />{/each}
        </g>
      {:else if suit}
        {#each pipsOf(cardValue(card)) as transform (transform)}<path d={PIPS[suit]} {transform} />{/each}
      {/if}
    </g>
  {:else}
    <rect class="back" x="6" y="6" width="88" height="128" rx="5" />
    <path
      class="pattern"
      d="M11 11h78v118H11ZM50 11 89 70 50 129 11 70ZM50 30 76 70 50 110 24 70ZM11 11l19 29M89 11 70 40M11 129l19-29m59 29-19-29"
    />
    <path class="gold" d={PIPS.s} transform="translate(38 57) scale(.24)" />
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
    --robe: #2c4a86;
    --trim: var(--card-red);
    --hair: #5b3a26;
    fill: var(--card-black);
    font-family: Arial, Helvetica, 'Liberation Sans', sans-serif;
    font-weight: 700;
    text-anchor: middle;
  }

  .red {
    --robe: var(--card-red);
    --trim: #2c4a86;
    --hair: #c9792b;
    fill: var(--card-red);
  }

  .ground {
    opacity: 0.07;
  }

  .ground.gold {
    opacity: 0.25;
  }

  .lips {
    fill: var(--card-red);
    stroke: none;
  }

  .court {
    fill: none;
    stroke: var(--card-black);
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .robe {
    fill: var(--robe);
  }

  .trim {
    fill: var(--trim);
  }

  .hair {
    fill: var(--hair);
  }

  .gold {
    fill: #eebd45;
  }

  .skin {
    fill: #fbe3c8;
  }

  .white {
    fill: var(--card);
  }

  .line {
    stroke-width: 1.4;
  }

  .back {
    fill: var(--card-back);
  }

  .pattern {
    fill: none;
    stroke: var(--gold);
    opacity: 0.6;
  }
</style>
