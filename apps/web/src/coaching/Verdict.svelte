<!-- A grade in a line or two, or without one, a hint. It belongs in a status region. -->
<script lang="ts">
  import { type Grade, severityOf } from '@soft17/coach';
  import Icon from '../shell/Icon.svelte';
  import { capitalised, cents } from '../words.ts';
  import type { Lesson } from './lesson.ts';
  import { instruction } from './wording.ts';

  const { lesson, grade, hinted = false }: { lesson: Lesson; grade?: Grade; hinted?: boolean } = $props();

  const advice = $derived(capitalised(instruction(lesson)));
</script>

{#if !grade}
  <div class="verdict">
    <Icon name="help" />
    <p><strong>Hint: {instruction(lesson)}.</strong></p>
  </div>
{:else if grade.right}
  <div class="verdict right">
    <Icon name="right" />
    <p>
      {#if grade.chosen !== grade.advised}
        <strong>Right for these exact cards.</strong> The {lesson.advice.index ? 'index' : 'chart'} says: {instruction(
          lesson,
        )}.
      {:else}
        <strong>{hinted ? 'Right, with a hint.' : 'Right.'}</strong>
        {advice}.
      {/if}
    </p>
  </div>
{:else}
  {const severity = $derived(severityOf(grade.cost))}
  <div class={['verdict', { wrong: severity !== 'near tie', near: severity === 'near tie' }]}>
    <Icon name="close" />
    <p>
      <strong>{advice}.</strong>
      <span><b>{capitalised(severity)}:</b> {grade.chosen} costs {cents(grade.cost)} per $1 bet.</span>
    </p>
  </div>
{/if}

<style>
  .verdict {
    --tone: var(--accent);
    display: flex;
    gap: 0.45rem;
  }

  .verdict > :global(svg) {
    color: var(--tone);
    stroke-width: 2.6;
  }

  .right {
    --tone: var(--good);
  }

  .wrong {
    --tone: var(--bad);
  }

  .near {
    --tone: var(--warn);
  }

  .right strong,
  b {
    color: var(--tone);
  }

  span {
    display: block;
    font-size: 0.92rem;
  }
</style>
