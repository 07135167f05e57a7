<script lang="ts">
  import type { Point } from './geometry.ts';
  import { FONT_SIZES, lettering } from './lettering.ts';
  import { PAPER } from './paper.ts';

  const { x, y, dims }: Point & { dims: boolean } = $props();

  const KEYS = [
    { sign: 'M3-13h24q3 0 3 3V1q0 3-3 3H3Q0 4 0 1v-11q0-3 3-3Z', means: 'waits for an event' },
    { sign: 'M0-4h30', means: 'EVENT [guard]' },
    { sign: 'M8-13h14a8 8 0 0 1 0 17H8a8 8 0 0 1 0-17Z', means: 'passed straight through' },
    { sign: 'M0-4h5m3 0h5m3 0h5m3 0h6', means: 'needs no event' },
    {
      sign: 'M8-13h14a8 8 0 0 1 0 17H8a8 8 0 0 1 0-17Zm0 3h14a5 5 0 0 1 0 11H8a5 5 0 0 1 0-11Z',
      means: 'final',
    },
  ];
  const COLUMN = 240;
  const FADED = 'Faded: never under these rules';
</script>

<g class="legend" text-anchor="start">
  {#each KEYS as { sign, means }, at (at)}
    <g transform="translate({x + COLUMN * Math.floor(at / 2)} {y + 22 * (at % 2)})">
      <path d={sign} fill="none" stroke={PAPER.line} />
      <text x="38" {...lettering(means, FONT_SIZES.label)} fill={PAPER.line}>{means}</text>
    </g>
  {/each}
  {#if dims}<text x={x + 2 * COLUMN} y={y + 22} {...lettering(FADED, FONT_SIZES.label)} fill={PAPER.line}>
      {FADED}
    </text>{/if}
</g>

<style>
  path {
    stroke: var(--muted);
  }

  text {
    fill: var(--muted);
  }
</style>
