<!-- The end of a sitting: the score, the weak spots, and what to do next. -->
<script lang="ts">
  import { leaksOf, risksOf } from '@soft17/coach';
  import { progress } from '../coaching/progress.ts';
  import { linkTo } from '../link.ts';
  import Headline from '../progress/Headline.svelte';
  import Leaks from '../progress/Leaks.svelte';
  import { shortcut } from '../shortcut.ts';
  import { percent } from '../words.ts';
  import Misses from './Misses.svelte';
  import { type DrillId, SPRINT_SECONDS } from './plan.ts';
  import type { Sitting } from './sitting.svelte.ts';

  interface Props {
    sitting: Sitting;
    onstart: (link: string) => void;
    onchoose: () => void;
  }

  const { sitting, onstart, onchoose }: Props = $props();

  const NOTHING: Partial<Record<DrillId, string>> = {
    mistakes:
      'You have no mistakes to work on at this table. Any that you make, here or in play, will wait here.',
    changes: 'The two tables are played in just the same way.',
    surrender: 'This table has no surrender.',
  };

  const { course, plan, results } = $derived(sitting);
  const placed = $derived(plan.drill?.order === 'survey');
  const misses = $derived(results.filter(({ grade }) => !grade.right));
  const known = $derived(results.filter(({ grade, hinted }) => grade.right && !hinted).length);
  const hinted = $derived(results.length - known - misses.length);
  const seconds = $derived(results.map(({ ms }) => ms).sort((a, b) => a - b)[results.length >> 1] / 1000);
  const risks = $derived(risksOf(course, progress.value));
  const leaks = $derived(leaksOf(risks).slice(0, 3));

  const smart = () => onstart(linkTo('train'));
  /** A tap or a key that was meant for the last hand must not dismiss the summary. */
  let settled = $state(false);
  $effect(() => {
    const timer = setTimeout(() => (settled = true), 500);
    return () => clearTimeout(timer);
  });
</script>

<svelte:window onkeydown={(event) => shortcut(event) === 'enter' && settled && smart()} />

<div class={['page', { fresh: !settled }]}>
  <section class="panel">
    <h1 tabindex="-1" {@attach (heading) => heading.focus()}>
      {placed ? 'Where you stand' : results.length ? `${plan.title}: done` : plan.title}
    </h1>
    <div role="status">
      {#if results.length}
        <p class="score">
          <b>{known} of {results.length}</b> right{plan.id === 'sprint'
            ? ` in ${SPRINT_SECONDS} seconds`
            : ''}
        </p>
        <p class="muted">
          {percent(known / results.length)}{hinted ? `, and ${hinted} more with a hint` : ''}. A typical
          answer took
          {seconds.toFixed(1)} s.
        </p>
      {:else}
        <p>{NOTHING[plan.id] ?? 'There is nothing to ask for this drill at this table.'}</p>
      {/if}
    </div>
    {#if results.length}
      <p>
        {#if misses.length}
          Next, smart practice brings back what you missed, and again on later days, among the hands that
          would save you most.
        {:else}
          No mistakes. Smart practice will look for the hands that you have not shown yet.
        {/if}
      </p>
    {/if}
    <div class="row">
      <button class="button primary" onclick={smart}>
        {plan.id === 'smart' && !placed ? 'Another session' : 'Start smart practice'}
      </button>
      {#if plan.id !== 'smart' && results.length}
        <button class="button" onclick={() => onstart(location.hash)}>Again</button>
      {/if}
      <button class="button" onclick={onchoose}>Other drills</button>
    </div>
  </section>
  {#if results.length}
    {#if leaks.length}
      <section class="panel">
        <h2>Your weakest spots</h2>
        <Leaks {course} {leaks} {onstart} />
      </section>
    {/if}
    <Headline {course} {risks} />
    {#if misses.length}<Misses {misses} />{/if}
  {/if}
</div>

<style>
  .page {
    max-width: 42rem;
  }

  .fresh {
    pointer-events: none;
  }

  .score b {
    font-size: 2.2rem;
    line-height: 1.2;
  }
</style>
