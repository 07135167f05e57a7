<!-- Why the advised move is right: the rule of thumb, its row, the reason and the values. Load it lazily. -->
<script lang="ts">
  import type { Move } from '@soft17/rules';
  import ChartRow from './ChartRow.svelte';
  import IndexRow from './IndexRow.svelte';
  import type { Lesson } from './lesson.ts';
  import { reasonFor } from './reason.ts';
  import ValueBars from './ValueBars.svelte';

  const { lesson, chosen }: { lesson: Lesson; chosen?: Move } = $props();

  const { rule, why } = $derived(reasonFor(lesson));
</script>

<div class="explanation">
  <p class="rule">{rule}.</p>
  {#if lesson.advice.index}
    <IndexRow index={lesson.advice.index} trueCount={lesson.trueCount} />
  {:else if lesson.advice.cell}
    <ChartRow formula={lesson.course.formula} cell={lesson.advice.cell} />
  {/if}
  <p>{why}</p>
  <ValueBars
    values={lesson.values}
    compared={[lesson.advice.move, chosen]}
    {chosen}
    trueCount={lesson.trueCount}
  />
</div>

<style>
  .explanation {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5em;
    font-size: var(--explanation-size, 0.9rem);
    line-height: 1.33;
  }

  .rule {
    font-weight: 600;
  }
</style>
