<!-- The discards at the dealer's right hand, and the shoe with its cut card at the left. -->
<script lang="ts">
  import type { ShoeView } from '@soft17/coach';
  import { DECK_SIZE } from '@soft17/rules';
  import DiscardTray from '../count/DiscardTray.svelte';
  import { counted } from '../words.ts';

  const { shoe }: { shoe: ShoeView } = $props();

  /** The length of a whole shoe of cards, in the drawing. */
  const DEPTH = 38;
  const id = $props.id();
  const depth = (cards: number) => Math.min(DEPTH, (DEPTH * cards) / shoe.size);
  const everyRound = $derived(shoe.cutAt >= shoe.size);
  const cut = $derived(shoe.left <= shoe.cutAt && !everyRound);
  const shuffle = $derived(
    everyRound
      ? 'shuffled every round'
      : cut
        ? 'the cut card is out, so a shuffle follows this round'
        : `${shoe.left - shoe.cutAt} before the cut card`,
  );
</script>

<div class="tray">
  <div class="discards">
    <DiscardTray decks={shoe.size / DECK_SIZE} discarded={shoe.discards} marks={false} />
  </div>
  <span aria-hidden="true">Discards</span>
</div>
<div class="tray shoe" role="img" aria-label="Shoe: {counted(shoe.left, 'card')}, {shuffle}">
  <svg viewBox="0 0 56 48">
    <path class="box" d="M1 46 13 12h42v34Z" />
    <g transform="translate(16 8) skewX(-14)">
      <pattern {id} width="2" height="2" patternUnits="userSpaceOnUse">
        <path fill="var(--card)" d="M0 0h2v2H0Z" /><path fill="var(--card-back)" d="M0 0h.5v2H0Z" />
      </pattern>
      <rect width={depth(shoe.left)} height="30" fill="url(#{id})" />
      {#if !everyRound && !cut}
        <rect class="cut" x={depth(shoe.left - shoe.cutAt) - 1} y="-5" width="2.5" height="35" />
      {/if}
    </g>
    <path class="box" d="M1 46 7 30h48v16Z" />
    {#if cut}<rect class="cut" x="14" y="33" width="30" height="10" rx="2" />{/if}
  </svg>
  <span>{cut ? 'Cut card: shuffle next' : 'Shoe'}</span>
</div>

<style>
  .tray {
    --tray: clamp(56px, 10cqw, 84px);
    position: absolute;
    top: 4px;
    left: 2px;
    width: var(--tray);
    font-size: 11px;
    line-height: 1.2;
    text-align: center;
  }

  .shoe {
    right: 2px;
    left: auto;
  }

  /* On a crowded felt the first row of cards reaches this high. */
  :global(.tight) .tray {
    --tray: 34px;
  }

  :global(.tight) span {
    display: none;
  }

  svg {
    display: block;
  }

  .discards {
    height: calc(var(--tray) * 0.86);
  }

  /* The scale is too small to read here. */
  .discards :global(text) {
    display: none;
  }

  .box {
    fill: #2b1d16;
    stroke: #7a5a40;
    stroke-linejoin: round;
  }

  .cut {
    fill: #ffc928;
  }
</style>
