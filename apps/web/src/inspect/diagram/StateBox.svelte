<script lang="ts">
  import type { GraphState } from '@soft17/round';
  import { childrenOf, PHASES, titleOf } from '../model/chart.ts';
  import { arrowhead, type Box, centreOf, INITIAL_REACH } from './geometry.ts';
  import { FONT_SIZES, lettering } from './lettering.ts';
  import { PAPER } from './paper.ts';

  interface Props {
    node: GraphState;
    box: Box;
    active?: boolean;
    selected?: boolean;
    dimmed?: boolean;
    visited?: boolean;
  }

  const { node, box, active, selected, dimmed, visited }: Props = $props();

  const { x, y, width, height } = $derived(box);
  const centre = $derived(centreOf(box));
  const phase = $derived(PHASES.includes(node));
  const compound = $derived(childrenOf(node.id).length > 0);
  const filled = $derived(active && !compound);
  // A state that waits for an event is square; one that is passed straight through is round.
  const rx = $derived(phase ? 12 : node.tags.length ? 4 : height / 2);
  const ink = $derived(filled ? PAPER.page : PAPER.text);
</script>

<g
  class={['state', { phase, compound, filled, selected }]}
  data-part={node.id}
  data-state={node.id}
  aria-current={active ? 'true' : undefined}
  opacity={dimmed ? 0.35 : undefined}
>
  <title>{node.description}</title>
  <rect
    class="box"
    {...box}
    {rx}
    fill={filled ? PAPER.lit : phase ? PAPER.phase : PAPER.page}
    stroke={active ? PAPER.lit : compound ? PAPER.faint : PAPER.line}
    stroke-width={active ? 2.5 : 1.2}
  />
  {#if node.final}
    <rect
      class="ring"
      x={x + 3}
      y={y + 3}
      width={width - 6}
      height={height - 6}
      rx={rx - 3}
      fill="none"
      stroke={ink}
    />
  {/if}
  {#if node.initial}
    {const top = $derived({ x: centre.x, y: y - INITIAL_REACH + 4 })}
    <g class="start" fill={PAPER.text} stroke={PAPER.text}>
      <circle cx={top.x} cy={top.y} r="4" />
      <path d="M{top.x} {top.y}V{y - 8}{arrowhead([top, { x: top.x, y }])}" />
    </g>
  {/if}
  {#if phase}
    <text
      x={compound ? x + 12 : centre.x}
      y={compound ? y + 24 : centre.y + 7}
      text-anchor={compound ? 'start' : undefined}
      {...lettering(titleOf(node), FONT_SIZES.phase)}
      font-weight="700"
      fill={ink}
    >
      {titleOf(node)}
    </text>
  {:else}
    <text x={centre.x} y={centre.y + 5} {...lettering(node.name, FONT_SIZES.state)} fill={ink}>
      {node.name}
    </text>
  {/if}
  {#if visited && !compound}<circle class="visited" cx={x + width - 2} cy={y + 2} r="4.5" />{/if}
</g>

<style>
  .state:not(.compound) {
    cursor: pointer;
  }

  .box {
    fill: var(--surface);
    stroke: var(--muted);
    transition: fill 150ms;
  }

  .phase .box {
    fill: var(--page);
  }

  .compound .box {
    stroke: var(--line);
  }

  [aria-current] .box {
    stroke: var(--accent);
  }

  .filled .box {
    fill: var(--accent);
    transition: none;
  }

  .selected .box {
    stroke: var(--focus);
    stroke-width: 4;
  }

  .state {
    color: var(--text);
  }

  .compound[aria-current] {
    color: var(--accent);
  }

  .filled {
    color: var(--on-accent);
  }

  text {
    fill: currentcolor;
  }

  .ring {
    stroke: currentcolor;
  }

  .start {
    fill: var(--text);
    stroke: var(--text);
  }

  .visited {
    fill: var(--accent);
    stroke: var(--surface);
    stroke-width: 1.5;
  }
</style>
