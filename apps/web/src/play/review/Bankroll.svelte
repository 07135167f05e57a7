<!-- The bankroll round by round, against what was to be expected. -->
<script lang="ts">
  import { partsOf, type Review, standingsOf } from '@soft17/coach';
  import { type Cents, formatMoney } from '@soft17/rules';
  import Plot, { type Colour, type Drawing } from '../../shell/Plot.svelte';
  import { counted } from '../../words.ts';

  const { review }: { review: Review } = $props();

  type Parts = ReturnType<typeof partsOf>;

  const LINES = [
    {
      name: 'Bankroll',
      token: '--accent',
      dash: [],
      of: ({ edge, mistakes, luck }: Parts) => edge + mistakes + luck,
    },
    {
      name: 'Expected, as you played',
      token: '--bad',
      dash: [7, 5],
      of: ({ edge, mistakes }: Parts) => edge + mistakes,
    },
    { name: 'Expected with no mistakes', token: '--muted', dash: [2, 4], of: ({ edge }: Parts) => edge },
  ];

  const lines = $derived(review.mistakes ? LINES : [LINES[0], LINES[2]]);
  const STEPS = Array.from({ length: 13 }, (_, power) => [1, 2, 5].map((step) => step * 10 ** power)).flat();

  function draw(colour: Colour): Drawing {
    const standings = standingsOf(review);
    return {
      data: [
        standings.map(({ rounds }) => rounds),
        ...lines.map(({ of }) => standings.map((standing) => review.start + of(partsOf(standing)))),
      ],
      options: {
        padding: [8, 16, 0, 0],
        scales: { x: { time: false } },
        series: [
          {},
          ...lines.map(({ token, dash }) => ({
            stroke: colour(token),
            width: 2,
            dash: dash.map((length) => length * devicePixelRatio),
            points: { show: false },
          })),
        ],
        axes: [
          { incrs: STEPS, size: 28 },
          { incrs: STEPS, size: 64, values: (_, ticks: Cents[]) => ticks.map(formatMoney) },
        ],
      },
    };
  }

  const ends = $derived(
    lines.map(({ name, of }) => `${name}: ${formatMoney(review.start + of(partsOf(review)))}`),
  );
</script>

<div>
  <Plot
    {draw}
    label="From {formatMoney(review.start)}, over {counted(review.rounds, 'round')}. {ends.join('. ')}."
  />
  <p class="row small muted" aria-hidden="true">
    {#each lines as { name, token, dash } (name)}
      <span>
        <svg viewBox="0 0 20 8">
          <path d="M0 4h20" stroke="var({token})" stroke-dasharray={dash.join(' ')} />
        </svg>
        {name}
      </span>
    {/each}
  </p>
</div>

<style>
  .row {
    justify-content: center;
    gap: 0 1rem;
  }

  svg {
    width: 20px;
    stroke-width: 2;
  }
</style>
