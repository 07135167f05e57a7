<script lang="ts">
  import { untrack } from 'svelte';
  import { progress } from '../coaching/progress.ts';
  import { route } from '../route.svelte.ts';
  import { settings } from '../settings.ts';
  import Failure from '../shell/Failure.svelte';
  import { refocus } from '../shell/refocus.ts';
  import { courseFor } from '../solver/solver.ts';
  import Drill from './Drill.svelte';
  import { forget, keep, resumed, sittingKey } from './kept.ts';
  import { drillIdOf, isCountPage, planOf } from './plan.ts';
  import { Sitting } from './sitting.svelte.ts';

  let restarts = $state(0);
  let choosing = $state(false);
  /** How far the indices have come, if they are being derived. */
  let derivedShare = $state(0);

  const id = $derived(drillIdOf(route.query));

  const rules = $derived(settings.value.rules);
  const key = $derived(`${sittingKey()} ${restarts}`);
  const sitting = $derived.by(() => {
    void key;
    return untrack(() => sit(sittingKey(), route.query));
  });

  async function sit(key: string, query: string): Promise<Sitting> {
    const open = resumed<Sitting>(key);
    if (open) return open;
    const [course] = await Promise.all([courseFor(rules), progress.open()]);
    return keep(key, new Sitting(course, await planOf(course, query, (share) => (derivedShare = share))));
  }

  /** Starts the drill at this address, even if it is the one that is open. */
  function start(link: string) {
    choosing = false;
    forget();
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
