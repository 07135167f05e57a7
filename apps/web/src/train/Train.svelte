<script lang="ts" module>
  import { type Rules, rulesKey } from '@soft17/rules';
  import { progress } from '../coaching/progress.ts';
  import { courseFor } from '../solver/solver.ts';
  import { storageStatus } from '../storage/status.svelte.ts';
  import { drillIdOf, isCountPage, planOf } from './plan.ts';
  import { Sitting } from './sitting.svelte.ts';

  /** The last sitting, so that a look at another page does not end it. */
  let kept: { key: string; sitting: Sitting } | undefined;

  async function sit(
    rules: Rules,
    query: string,
    key: string,
    onProgress: (share: number) => void,
  ): Promise<Sitting> {
    if (kept?.key === key && kept.sitting.stage !== 'done') return kept.sitting;
    const [course] = await Promise.all([courseFor(rules), progress.open()]);
    const sitting = new Sitting(course, await planOf(course, query, onProgress));
    kept = { key, sitting };
    return sitting;
  }
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import { route } from '../route.svelte.ts';
  import { settings } from '../settings.ts';
  import Failure from '../shell/Failure.svelte';
  import { refocus } from '../shell/refocus.ts';
  import Drill from './Drill.svelte';

  let restarts = $state(0);
  let choosing = $state(false);
  /** How far the indices have come, if they are being derived. */
  let derivedShare = $state(0);

  const id = $derived(drillIdOf(route.query));

  const rules = $derived(settings.value.rules);
  const key = $derived(
    [rulesKey(rules), route.query, settings.value.counting, storageStatus.generation, restarts].join(),
  );
  const sitting = $derived.by(() => {
    const current = key;
    return untrack(() => sit(rules, route.query, current, (share) => (derivedShare = share)));
  });

  /** Starts the drill at this address, even if it is the one that is open. */
  function start(link: string) {
    choosing = false;
    kept = undefined;
    if (link === (location.hash || '#/train')) restarts++;
    else location.assign(link);
    refocus();
  }

  const onchoose = () => (choosing = true);
</script>

{#key key}
  {#if isCountPage(id)}
    {#await Promise.all( [import('../count/Counting.svelte'), courseFor(rules), progress.open()] ) then [{ default: Counting }, course]}
      <Counting page={id} {course} onstart={start} {onchoose} />
    {:catch error}
      <Failure {error} />
    {/await}
  {:else}
    {#await sitting}
      <p class="loading muted">
        Working out the {id === 'indices' ? 'indices' : 'strategy'} for these rules…
        {#if id === 'indices'}<br /><progress aria-label="Indices" value={derivedShare}></progress>{/if}
      </p>
    {:then sitting}
      {#if sitting.stage === 'done'}
        {#await import('./Summary.svelte') then { default: Summary }}
          <Summary {sitting} onstart={start} {onchoose} />
        {/await}
      {:else}
        <Drill {sitting} {onchoose} />
      {/if}
    {:catch error}
      <Failure {error} />
    {/await}
  {/if}
  {#if choosing}
    {#await Promise.all( [import('./DrillMenu.svelte'), courseFor(rules)] ) then [{ default: DrillMenu }, course]}
      <DrillMenu {course} current={id} onstart={start} onclose={() => (choosing = false)} />
    {/await}
  {/if}
{/key}
