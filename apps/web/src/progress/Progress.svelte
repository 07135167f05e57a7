<script lang="ts">
  import { leaksOf, reviewCount, risksOf } from '@soft17/coach';
  import { now, progress } from '../coaching/progress.ts';
  import { linkTo } from '../link.ts';
  import { nameOfRules, settings } from '../settings.ts';
  import Failure from '../shell/Failure.svelte';
  import { courseFor } from '../solver/solver.ts';
  import { counted } from '../words.ts';
  import Headline from './Headline.svelte';
  import Leaks from './Leaks.svelte';
  import MasteryMap from './MasteryMap.svelte';
  import Trends from './Trends.svelte';

  const opened = progress.open();
  const rules = $derived(settings.value.rules);
  const loading = $derived(Promise.all([courseFor(rules), opened]));
</script>

{#await loading}
  <p class="loading muted">Working out the strategy for these rules…</p>
{:then [course]}
  {const risks = $derived(risksOf(course, progress.value, now()))}
  {const leaks = $derived(leaksOf(risks))}
  {const due = $derived(reviewCount(risks, now()))}
  <div class="page">
    <div class="row title">
      <h1>Progress: {nameOfRules(course.rules)}</h1>
      <a class="button primary" href={linkTo('train')}>
        {due ? `Practise: ${counted(due, 'review')} due` : 'Practise'}
      </a>
    </div>
    {#if risks.some(({ memory }) => memory)}
      <div class="columns">
        <div class="stack">
          <Headline {course} {risks} />
          <Trends days={progress.value.days} />
        </div>
        <section class="panel">
          <h2>Your costliest leaks</h2>
          {#if leaks.length}
            <Leaks {course} leaks={leaks.slice(0, 7)} />
            <a class="button" href={linkTo('train', { drill: 'mistakes' })}>
              Drill my {counted(leaks.length, 'mistake')}
            </a>
          {:else}
            <p class="muted">
              None at the moment. Hands that you miss, in the trainer or in play, are ranked here by what they
              cost.
            </p>
          {/if}
        </section>
      </div>
    {:else}
      <p class="panel">
        Nothing to show yet. Answer twenty hands in the trainer, and this page will say what your mistakes
        cost and fill in the chart below.
      </p>
    {/if}
    <MasteryMap {course} {risks} />
    {#if settings.value.counting}
      {#await import('../count/CountProgress.svelte') then { default: CountProgress }}
        <CountProgress rules={course.rules} />
      {/await}
    {/if}
  </div>
{:catch error}
  <Failure {error} />
{/await}

<style>
  .title {
    justify-content: space-between;
    overflow-wrap: anywhere;
  }

  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(24rem, 100%), 1fr));
    gap: 1rem;
  }

  .stack {
    gap: 1rem;
  }
</style>
