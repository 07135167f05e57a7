<!-- A uPlot chart that fills its width and takes its colours from the tokens. Keep it out of the first load. -->
<script lang="ts" module>
  import type uPlot from 'uplot';

  /** Turns a token such as `--accent` into a colour that a canvas understands. */
  export type Colour = (token: string) => string;

  export interface Drawing {
    readonly data: uPlot.AlignedData;
    readonly options: Omit<uPlot.Options, 'width' | 'height'>;
  }
</script>

<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import UPlot from 'uplot';
  import 'uplot/dist/uPlot.min.css';
  import { settings } from '../settings.ts';

  interface Props {
    /** What the plot shows, in words, for those who cannot see it. */
    label: string;
    height?: number;
    draw: (colour: Colour) => Drawing;
  }

  const { label, height = 200, draw }: Props = $props();

  const dark = new MediaQuery('prefers-color-scheme: dark');
  const theme = $derived(`${settings.value.theme} ${dark.current}`);
  let width = $state(0);

  function plot(element: HTMLElement) {
    if (!width) return undefined;
    const colour: Colour = (token) => {
      const probe = element.appendChild(document.createElement('i'));
      probe.style.color = `var(${token})`;
      const { color } = getComputedStyle(probe);
      probe.remove();
      return color;
    };
    const { data, options } = draw(colour);
    const axes = [0, 1].map((index) => ({
      stroke: colour('--muted'),
      grid: { stroke: colour('--sunken'), width: 1 },
      ticks: { show: false },
      ...options.axes?.[index],
    }));
    const quiet = { legend: { show: false }, cursor: { show: false } };
    const chart = new UPlot({ ...quiet, ...options, axes, width, height }, data, element);
    return () => chart.destroy();
  }
</script>

{#key theme}
  <div
    role="img"
    aria-label={label}
    style:min-height="{height}px"
    bind:clientWidth={width}
    {@attach plot}
  ></div>
{/key}

<style>
  div {
    min-width: 0;
    overflow: hidden;
  }
</style>
