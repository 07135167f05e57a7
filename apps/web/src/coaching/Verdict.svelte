<!-- A grade in a line or two, or without one, a hint. It belongs in a status region. -->
<script lang="ts">
  import { type Grade, severityOf } from '@soft17/coach';
  import { DOING } from '@soft17/rules';
  import { capitalised, cents } from '../words.ts';
  import type { Lesson } from './lesson.ts';
  import Outcome from './Outcome.svelte';
  import { instruction } from './wording.ts';

  const { lesson, grade, hinted = false }: { lesson: Lesson; grade?: Grade; hinted?: boolean } = $props();

  const advice = $derived(capitalised(instruction(lesson)));
</script>

{#if !grade}
  <Outcome tone="hint"><strong>Hint: {instruction(lesson)}.</strong></Outcome>
{:else if grade.right}
  <Outcome tone="right">
    {#if grade.chosen !== grade.advised}
      <strong>Right for these exact cards.</strong>
      The {lesson.advice.index ? 'index' : 'chart'} says: {instruction(lesson)}.
    {:else}
      <strong>{hinted ? 'Right, with a hint.' : 'Right.'}</strong>
      {advice}.
    {/if}
  </Outcome>
{:else}
  {const severity = $derived(severityOf(grade.cost))}
  <Outcome tone={severity === 'near tie' ? 'near' : 'wrong'}>
    <strong>{advice}.</strong>
    <span><b>{capitalised(severity)}:</b> {DOING[grade.chosen]} costs {cents(grade.cost)} per $1 bet.</span>
  </Outcome>
{/if}

<style>
  span {
    display: block;
    font-size: 0.92em;
  }
</style>
