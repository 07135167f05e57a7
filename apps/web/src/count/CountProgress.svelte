<!-- Counting, on the progress page. -->
<script lang="ts">
  import { DEALINGS, runningSkill, TRAY_DRILL } from '@soft17/coach';
  import type { Rules } from '@soft17/rules';
  import { linkTo } from '../link.ts';
  import { DRILL_TITLES } from '../train/plan.ts';
  import { capitalised } from '../words.ts';
  import IndexProgress from './IndexProgress.svelte';
  import Level from './Level.svelte';
  import { DEALING_NAMES, PACE_IDS } from './running-words.ts';

  const { rules }: { rules: Rules } = $props();
</script>

{#snippet drill(drill: 'running' | 'true' | 'indices')}
  <a class="button" href={linkTo('train', { drill })}>Drill: {DRILL_TITLES[drill].toLowerCase()}</a>
{/snippet}

<IndexProgress {rules}><div class="row">{@render drill('indices')}</div></IndexProgress>
<section class="panel">
  <h2>Keeping the count</h2>
  {#each DEALINGS as dealing (dealing)}
    <div class="levels">
      <p>{DRILL_TITLES.running}, {DEALING_NAMES[dealing].name.toLowerCase()}</p>
      {#each PACE_IDS as pace (pace)}<Level
          skill={runningSkill(dealing, pace)}
          name={capitalised(pace)}
        />{/each}
    </div>
  {/each}
  <div class="levels">
    <p>{DRILL_TITLES.true}</p>
    {#each TRAY_DRILL.skills as { id, run } (id)}<Level skill={id} name={capitalised(run)} />{/each}
  </div>
  <div class="row">{@render drill('running')}{@render drill('true')}</div>
</section>

<style>
  .levels {
    display: grid;
    grid-template-columns: repeat(2, 1fr);
    gap: 2px;
  }

  p {
    grid-column: 1 / -1;
    font-size: 0.92rem;
  }

  @container page (width >= 52rem) {
    .levels {
      grid-template-columns: repeat(4, 1fr);
    }
  }
</style>
