<!-- What the colours and marks of mastery mean, and how many things are at each level. -->
<script lang="ts">
  import { MASTERY, type Mastery } from '@soft17/coach';
  import { capitalised } from '../words.ts';
  import { MASTERY_LOOKS } from './mastery.ts';

  const { countOf }: { countOf: (level: Mastery) => number } = $props();
</script>

<ul class="row small">
  {#each MASTERY as level (level)}
    <li>
      <i aria-hidden="true" style:background={MASTERY_LOOKS[level].background}>{MASTERY_LOOKS[level].mark}</i>
      {capitalised(level)} <b>{countOf(level)}</b>
    </li>
  {/each}
</ul>

<style>
  ul {
    gap: 0.4rem 1rem;
    margin: 0;
    padding: 0;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.3rem;
  }

  i {
    width: 1.3rem;
    height: 1.3rem;
    border-radius: 4px;
    font-style: normal;
    line-height: 1.3rem;
    text-align: center;
  }
</style>
