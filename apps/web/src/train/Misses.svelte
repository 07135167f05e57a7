<!-- A sitting's wrong answers, the costliest first. Each opens to its explanation. -->
<script lang="ts">
  import Explanation from '../coaching/Explanation.svelte';
  import Verdict from '../coaching/Verdict.svelte';
  import Icon from '../shell/Icon.svelte';
  import Hand from '../table/Hand.svelte';
  import { withRepeats } from './repeats.ts';
  import type { Result } from './sitting.svelte.ts';

  const { misses }: { misses: readonly Result[] } = $props();

  const opened: boolean[] = $state([]);
</script>

<section class="panel">
  <h2>What you missed</h2>
  <div>
    {#each withRepeats(misses) as { lesson, grade, times }, index (index)}
      <details bind:open={opened[index]}>
        <summary>
          <Verdict {lesson} {grade} />
          <span class="times small muted">{times > 1 ? `${times} times` : ''}</span>
          <Icon name="more" />
        </summary>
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
    gap: 0.4rem;
    min-height: var(--touch);
    padding: 0.5rem 0;
    cursor: pointer;
  }

  .times {
    margin-left: auto;
    white-space: nowrap;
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
