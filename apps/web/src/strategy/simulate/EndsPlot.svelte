<!-- How many evenings end with how much. -->
<script lang="ts">
  import type { EveningSummary } from '@soft17/simulator';
  import uPlot from 'uplot';
  import Plot, { type Colour, type Drawing } from '../../shell/Plot.svelte';
  import { percent } from '../../words.ts';
  import { dollars } from '../figures.ts';

  /** `bet` is in dollars, and `bankroll` in bets. */
  const { summary, bet, bankroll }: { summary: EveningSummary; bet: number; bankroll: number } = $props();

  function draw(colour: Colour): Drawing {
    const { bins } = summary;
    const [left, right] = [bins[0].from * bet, bins[bins.length - 1].to * bet];
    const start = (plot: uPlot) => plot.valToPos(bankroll * bet, 'x', true);
    return {
      data: [bins.map(({ from, to }) => ((from + to) / 2) * bet), bins.map(({ share }) => share)],
      options: {
        padding: [8, 24, 0, 0],
        scales: { x: { time: false, range: [left, right] }, y: { range: (_, __, most) => [0, most] } },
        series: [
          {},
          {
            fill: colour('--accent'),
            width: 0,
            points: { show: false },
            paths: uPlot.paths.bars?.({ size: [0.9] }),
          },
        ],
        axes: [
          { size: 28, space: 64, values: (_, ticks) => ticks.map(dollars) },
          {
            size: 46,
            space: 28,
            incrs: [0.01, 0.02, 0.05, 0.1, 0.2, 0.5],
            values: (_, ticks) => ticks.map((share) => percent(share)),
          },
        ],
        hooks: {
          draw: [
            (plot) => {
              plot.ctx.fillStyle = colour('--text');
              plot.ctx.fillRect(
                start(plot) - uPlot.pxRatio,
                plot.bbox.top,
                2 * uPlot.pxRatio,
                plot.bbox.height,
              );
            },
          ],
        },
      },
    };
  }
</script>

<figure>
  <figcaption class="small">
    Share of evenings by the money you leave with. The line is your {dollars(bankroll * bet)}.
  </figcaption>
  <Plot
    height={170}
    {draw}
    label="Where the bankroll ends: half of evenings end with {dollars(summary.median * bet)} or less"
  />
</figure>

<style>
  figure {
    margin: 0;
  }
</style>
