<!-- A discard tray from the side, drawn to scale: it is as high as the whole shoe. It fills the height it is given. -->
<script lang="ts">
  import { DECK_SIZE, decksLeft } from '@soft17/rules';
  import { inDecks } from './tray-words.ts';

  interface Props {
    decks: number;
    /** Cards in the tray. */
    discarded: number;
    /** Whether each deck is marked on the side, as on no real tray. */
    marks?: boolean;
  }

  const { decks, discarded, marks = true }: Props = $props();

  const [TOP, FLOOR] = [12, 192];
  const levelOf = (cards: number) => FLOOR - ((FLOOR - TOP) * cards) / (decks * DECK_SIZE);
  const level = $derived(levelOf(discarded));
  /** The lines that suggest card edges are this far apart. */
  const EDGE = 2.4;
  const edges = $derived(
    Array.from({ length: (FLOOR - level) / EDGE }, (_, at) => `M31 ${FLOOR - at * EDGE}h88`),
  );
  const judged = $derived(decks - decksLeft(decks * DECK_SIZE - discarded));
</script>

<svg
  viewBox="0 0 150 204"
  role="img"
  aria-label="Discard tray with about {inDecks(judged)} in it, out of {decks}"
>
  <rect class="wall" x="26" y={TOP} width="98" height={FLOOR - TOP} />
  <rect class="stack" x="31" y={level} width="88" height={FLOOR - level} />
  <path class="edges" d={edges.join('')} />
  {#if discarded}<rect class="back" x="31" y={level} width="88" height="1.2" />{/if}
  <path class="sides" d="M26 {TOP}V{FLOOR}M124 {TOP}V{FLOOR}" />
  <rect class="base" x="18" y={FLOOR} width="114" height="8" rx="2" />
  {#each { length: decks }, deck (deck)}
    {const y = $derived(levelOf((deck + 1) * DECK_SIZE))}
    {#if marks || deck + 1 === decks}
      <path class="mark" d="M26 {y}H131" />
      <text x="135" y={y + 4}>{deck + 1}</text>
    {/if}
  {/each}
</svg>

<style>
  svg {
    display: block;
    max-width: 100%;
    height: 100%;
    margin: 0 auto;
  }

  .wall {
    fill: rgb(255 255 255 / 0.1);
  }

  .stack {
    fill: var(--card);
  }

  .edges {
    stroke: rgb(0 0 0 / 0.22);
    stroke-width: 0.5;
  }

  .back {
    fill: var(--card-back);
  }

  .sides {
    stroke: rgb(255 255 255 / 0.5);
    stroke-width: 2.5;
  }

  .base {
    fill: var(--card-black);
  }

  .mark {
    stroke: var(--gold);
    stroke-dasharray: 3 2;
    stroke-width: 0.8;
  }

  text {
    fill: var(--gold);
    font-size: 12px;
    font-weight: 600;
  }
</style>
