<!-- A sitting's wrong answers, the costliest first. Each opens to its explanation. -->
<script lang="ts">
  import Explanation from '../coaching/Explanation.svelte';
  import Verdict from '../coaching/Verdict.svelte';
  import Icon from '../shell/Icon.svelte';
  import Hand from '../table/Hand.svelte';
  import type { Result } from './sitting.svelte.ts';

  const { misses }: { misses: readonly Result[] } = $props();

  const opened: boolean[] = $state([]);
</script>

<section class="panel">
  <h2>What you missed</h2>
  <div>
    {#each misses.toSorted((a, b) => b.grade.cost - a.grade.cost) as { lesson, grade }, index (index)}
      <details bind:open={opened[index]}>
        <summary><Verdict {lesson} {grade} /><Icon name="more" /></summary>
        {#if opened[index]}
          <div class="stack">
            <div class="row">
              <Hand cards={lesson.decision.spot.cards} />
              against
              <Hand cards={[lesson.decision.spot.up]} />
            </div>
            <Explanation {lesson} chosen={grade.chosen} />
          </div>
        {/if}
      </details>
    {/each}
  </div>
</section>

<style>
  details + details {
    border-top: 1px solid var(--line);
  }

  summary {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 0.5rem 0;
    cursor: pointer;
  }

  summary::-webkit-details-marker {
    display: none;
  }

  [open] summary > :global(svg) {
    rotate: 180deg;
  }

  .stack {
    --card-width: 3rem;
    padding-bottom: 1rem;
  }
</style>
