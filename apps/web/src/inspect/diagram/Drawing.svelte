<!-- The statechart as SVG: the same drawing on the page, in a download and in the manual. -->
<script lang="ts">
  import layout from 'virtual:diagram';
  import { STATES, TRANSITIONS } from '../model/chart.ts';
  import type { Reach } from '../model/reach.ts';
  import Arrow from './Arrow.svelte';
  import Legend from './Legend.svelte';
  import { PAPER } from './paper.ts';
  import StateBox from './StateBox.svelte';

  interface Props {
    active?: readonly string[];
    /** The transitions that the latest event has set off so far. */
    taken?: readonly string[];
    selected?: string;
    /** Whatever is not in it is dimmed. */
    reach?: Reach;
    /** Whatever is in it is marked. */
    visited?: ReadonlySet<string>;
  }

  const { active = [], taken = [], selected, reach, visited }: Props = $props();

  const { width, height } = layout;
  const marks = (id: string) => ({
    selected: id === selected,
    dimmed: reach && !reach.has(id) && id !== selected,
    visited: visited?.has(id),
  });
</script>

<svg
  xmlns="http://www.w3.org/2000/svg"
  viewBox="0 0 {width} {height}"
  {width}
  {height}
  role="img"
  aria-label="The statechart of a round of blackjack"
  font-family="Arial, Helvetica, Liberation Sans, sans-serif"
  text-anchor="middle"
>
  <rect class="page-colour" {width} {height} fill={PAPER.page} />
  {#each STATES as node (node.id)}
    <StateBox {node} box={layout.states[node.id]} active={active.includes(node.id)} {...marks(node.id)} />
  {/each}
  {#each TRANSITIONS as transition (transition.id)}
    <Arrow
      {transition}
      place={layout.transitions[transition.id]}
      taken={taken.at(-1) === transition.id ? 'now' : taken.includes(transition.id) ? 'lately' : undefined}
      {...marks(transition.id)}
    />
  {/each}
  <Legend x={layout.states['round.dealerPlay'].x} y={height - 36} dims={reach !== undefined} />
</svg>

<style>
  svg {
    display: block;
    /* WebKit otherwise spaces letters for one zoom and draws them at another. */
    text-rendering: geometricPrecision;
  }

  .page-colour {
    fill: none;
  }
</style>
