<!-- The end of a sitting: the score, the weak spots, and what to do next. -->
<script lang="ts">
  import { leaksOf, risksOf } from '@soft17/coach';
  import { now, progress } from '../coaching/progress.ts';
  import { linkTo } from '../link.ts';
  import Headline from '../progress/Headline.svelte';
  import Leaks from '../progress/Leaks.svelte';
  import { percent } from '../words.ts';
  import Ending from './Ending.svelte';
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
  const risks = $derived(risksOf(course, progress.value, now()));
  const leaks = $derived(leaksOf(risks).slice(0, 3));

  const indices = $derived(plan.id === 'indices');
  /** These two choose their own questions, so the thing to do next is more of the same. */
  const scheduled = $derived(indices || plan.id === 'smart');
  const advice = $derived.by(() => {
    if (indices)
      return 'Anything that you missed comes back, here and in smart practice, and again on later days.';
    return misses.length
      ? 'Next, smart practice brings back what you missed, and again on later days, among the hands that would save you most.'
      : 'No mistakes. Smart practice will look for the hands that you have not shown yet.';
  });
</script>

<Ending
  title={placed ? 'Where you stand' : results.length ? `${plan.title}: done` : plan.title}
  score={results.length
    ? { right: known, of: results.length, within: plan.id === 'sprint' ? `in ${SPRINT_SECONDS} seconds` : '' }
    : undefined}
  advice={results.length ? advice : undefined}
  next={{
    name: scheduled && !placed ? 'Another session' : 'Start smart practice',
    start: () => onstart(linkTo('train', indices ? { drill: 'indices' } : {})),
  }}
  onagain={!scheduled && results.length ? () => onstart(location.hash) : undefined}
  {onchoose}
>
  {#snippet status()}
    {#if results.length}
      <p class="muted">
        {percent(known / results.length)}{hinted ? `, and ${hinted} more with a hint` : ''}. A typical answer
        took
        {seconds.toFixed(1)} s.
      </p>
    {:else}
      <p>{NOTHING[plan.id] ?? 'There is nothing to ask for this drill at this table.'}</p>
    {/if}
  {/snippet}
  {#if results.length && !indices}
    {#if leaks.length}
      <section class="panel">
        <h2>Your weakest spots</h2>
        <Leaks {course} {leaks} {onstart} />
      </section>
    {/if}
    <Headline {course} {risks} />
  {/if}
  {#if misses.length}<Misses {misses} />{/if}
  {#if indices}
    {#await import('../count/IndexProgress.svelte') then { default: IndexProgress }}
      <IndexProgress rules={course.rules} />
    {/await}
  {/if}
</Ending>
