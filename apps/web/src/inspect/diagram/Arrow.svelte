<script lang="ts">
  import type { GraphTransition } from '@soft17/round';
  import { labelLines, PHASES } from '../model/chart.ts';
  import { arrowhead, centreOf, type Layout, pathAlong } from './geometry.ts';
  import { FONT_SIZES, lettering, LINE_HEIGHT } from './lettering.ts';
  import { PAPER } from './paper.ts';

  interface Props {
    transition: GraphTransition;
    place: Layout['transitions'][string];
    /** `now` if it has just been taken, `lately` if it was taken earlier on the way from the same event. */
    taken?: 'now' | 'lately';
    selected?: boolean;
    dimmed?: boolean;
    visited?: boolean;
  }

  const { transition, place, taken, selected, dimmed, visited }: Props = $props();

  const { route, label } = $derived(place);
  const d = $derived(pathAlong(route));
  const eventless = $derived(transition.event === 'always' || transition.event === 'done');
  const outside = $derived(PHASES.some(({ id }) => id === transition.source));
  const ink = $derived(taken ? PAPER.lit : PAPER.line);
</script>

<g
  class={['transition', taken, { selected, outside, visited }]}
  data-part={transition.id}
  data-transition={transition.id}
  data-taken={taken}
  opacity={dimmed ? 0.35 : undefined}
>
  <title>{transition.description}</title>
  <path
    class="line"
    {d}
    fill="none"
    stroke={ink}
    stroke-width={taken ? 2.4 : 1.2}
    stroke-dasharray={eventless ? '5 3' : undefined}
  />
  {#if taken === 'now'}<path class="trace" {d} pathLength="1" fill="none" />{/if}
  <path class="head" d={arrowhead(route)} fill={ink} />
  <rect {...label} rx="5" fill={outside ? PAPER.page : PAPER.phase} />
  {#each labelLines(transition) as line, row (row)}
    {const named = $derived(row === 0 && !eventless)}
    <text
      class={{ named }}
      x={centreOf(label).x}
      y={label.y + (row + 1) * LINE_HEIGHT - 2}
      {...lettering(line, FONT_SIZES.label)}
      font-weight={named ? 700 : undefined}
      fill={named ? PAPER.text : ink}
    >
      {line}
    </text>
  {/each}
</g>

<style>
  .transition {
    color: var(--muted);
    cursor: pointer;
  }

  .visited,
  .lately,
  .now {
    color: var(--accent);
  }

  .selected,
  .transition:hover {
    color: var(--focus);
  }

  .line,
  .trace {
    stroke: currentcolor;
  }

  .selected .line {
    stroke-width: 3;
  }

  .trace {
    stroke-width: 3.5;
    stroke-dasharray: 1;
    animation: trace 160ms linear;
  }

  .head,
  text {
    fill: currentcolor;
  }

  .named {
    fill: var(--text);
  }

  rect {
    fill: var(--page);
  }

  .outside rect {
    fill: var(--surface);
  }

  .now rect,
  .selected rect {
    fill: var(--accent-soft);
    stroke: currentcolor;
  }

  @keyframes trace {
    from {
      stroke-dashoffset: 1;
    }
  }
</style>
