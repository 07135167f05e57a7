<!-- The indices that are worth most, and any others that were missed, with how well each side is known. -->
<script lang="ts">
  import { type IndexSkill, masteryOf, taughtIndices, troubledBy } from '@soft17/coach';
  import { formatCount, type Rules } from '@soft17/rules';
  import { cellName } from '@soft17/strategy';
  import type { Snippet } from 'svelte';
  import MasteryKey from '../coaching/MasteryKey.svelte';
  import { now, progress } from '../coaching/progress.ts';
  import { capitalised } from '../words.ts';
  import { indexSkillsFor } from './indices.ts';
  import Level from './Level.svelte';

  const { rules, children }: { rules: Rules; children?: Snippet } = $props();

  const levelOf = ({ id }: IndexSkill) => masteryOf(progress.value.memories[id], now());
  const isKnown = (skill: IndexSkill) => ['known', 'mastered'].includes(levelOf(skill));
  const sideName = ({ move, index }: IndexSkill) =>
    `${capitalised(move)} ${move === index.move ? 'from' : 'below'} ${formatCount(index.index)}`;
</script>

<section class="panel">
  <h2>Index plays</h2>
  {#await indexSkillsFor(rules)}
    <p class="muted">Working out the indices for these rules…</p>
  {:then skills}
    {const taught = $derived(taughtIndices(skills, troubledBy(progress.value)))}
    <p>
      You know <b>{taught.filter((sides) => sides.every(isKnown)).length} of {taught.length}</b> on both sides of
      the index. The most valuable come first.
    </p>
    <MasteryKey countOf={(level) => taught.flat().filter((side) => levelOf(side) === level).length} />
    <ol>
      {#each taught as sides (sides[0].id)}
        {const { cell, fallback } = $derived(sides[0])}
        <li>
          <span class="name">
            {cell ? cellName(cell) : 'Insurance'}
            {#if fallback}<small class="muted">if the first choice is not allowed</small>{/if}
          </span>
          {#each sides.toReversed() as side (side.id)}<Level skill={side.id} name={sideName(side)} />{/each}
        </li>
      {/each}
    </ol>
    {@render children?.()}
  {:catch error}
    <p class="error">{(error as Error).message}</p>
  {/await}
</section>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(17rem, 100%), 1fr));
    gap: 0.6rem 1.5rem;
    margin: 0;
    padding: 0;
  }

  li {
    display: grid;
    grid-template-columns: 1fr 1fr;
    align-content: end;
    gap: 2px;
  }

  .name {
    grid-column: span 2;
    font-size: 0.92rem;
  }
</style>
