<!-- Accuracy and speed, for each day of practice. -->
<script lang="ts">
  import type { DayTally } from '@soft17/coach';
  import Plot, { type Colour, type Drawing } from '../shell/Plot.svelte';
  import { counted, percent } from '../words.ts';

  const { days }: { days: readonly DayTally[] } = $props();

  const dates = new Intl.DateTimeFormat('en', { month: 'short', day: 'numeric', timeZone: 'UTC' });
  const date = (day: number) => dates.format(day * 86_400_000);

  const trends = [
    {
      name: 'Right without a hint',
      of: ({ known, answers }: DayTally) => known / answers,
      say: (share: number) => percent(share),
      top: 1,
    },
    {
      name: 'Time to answer',
      of: ({ ms, timed }: DayTally) => (timed ? ms / timed / 1000 : null),
      say: (seconds: number) => `${Number(seconds.toFixed(1))} s`,
      top: null,
    },
  ];

  const drawing =
    ({ of, say, top }: (typeof trends)[number]) =>
    (colour: Colour): Drawing => ({
      data: [days.map(({ day }) => day), days.map(of)],
      options: {
        padding: [8, 24, 0, 0],
        scales: {
          x: { time: false },
          y: { range: (_, __, most) => [0, top ?? Math.ceil((most ?? 0) + 0.1)] },
        },
        series: [
          {},
          { stroke: colour('--accent'), width: 2, spanGaps: true, points: { fill: colour('--accent') } },
        ],
        axes: [
          {
            splits: () => [days[0].day, days[days.length - 1].day],
            size: 28,
            gap: 10,
            values: (_, ticks) => ticks.map(date),
          },
          { size: 46, space: 24, values: (_, ticks) => ticks.map(say) },
        ],
      },
    });
</script>

<section class="panel">
  <h2>Day by day</h2>
  {#each trends as trend (trend.name)}
    {const measured = $derived(
      days.flatMap((tally) =>
        trend.of(tally) === null ? [] : `${trend.say(trend.of(tally) ?? 0)} on ${date(tally.day)}`,
      ),
    )}
    {#if measured.length}
      <p>{trend.name}: <b>{measured.at(-1)}</b></p>
      {#if measured.length > 1}
        <Plot
          height={120}
          draw={drawing(trend)}
          label="{trend.name} over {counted(measured.length, 'day')}, from {measured[0]} to {measured.at(-1)}"
        />
      {/if}
    {/if}
  {/each}
  <p class="small muted">
    {days.length > 1
      ? 'Smart practice keeps to the hands that you find hard, so you are likely to do better than this at a table.'
      : 'A trend appears after your second day of practice.'}
  </p>
</section>

<style>
  b {
    white-space: nowrap;
  }
</style>
