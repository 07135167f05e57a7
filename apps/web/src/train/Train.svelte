<script lang="ts" module>
  import { type Rules, rulesKey } from '@soft17/rules';
  import { progress } from '../coaching/progress.ts';
  import { courseFor } from '../solver/solver.ts';
  import { storageStatus } from '../storage/status.svelte.ts';
  import { planOf } from './plan.ts';
  import { Sitting } from './sitting.svelte.ts';

  /** The last sitting, so that a look at another page does not end it. */
  let kept: { key: string; sitting: Sitting } | undefined;

  async function sit(rules: Rules, query: string, key: string): Promise<Sitting> {
    if (kept?.key === key && kept.sitting.stage !== 'done') return kept.sitting;
    const [course] = await Promise.all([courseFor(rules), progress.open()]);
    const sitting = new Sitting(course, await planOf(course, query));
    kept = { key, sitting };
    return sitting;
  }
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import { route } from '../route.svelte.ts';
  import { settings } from '../settings.ts';
  import Failure from '../shell/Failure.svelte';
  import Drill from './Drill.svelte';

  let restarts = $state(0);
  let choosing = $state(false);

  const key = $derived(
    [rulesKey(settings.value.rules), route.query, storageStatus.generation, restarts].join(),
  );
  const sitting = $derived.by(() => {
    const current = key;
    return untrack(() => sit(settings.value.rules, route.query, current));
  });

  /** Starts the drill at this address, even if it is the one that is open. */
  function start(link: string) {
    choosing = false;
    kept = undefined;
    if (link === (location.hash || '#/train')) restarts++;
    else location.assign(link);
  }

  const onchoose = () => (choosing = true);
</script>

{#key sitting}
  {#await sitting}
    <p class="loading muted">Working out the strategy for these rules…</p>
  {:then sitting}
    {#if sitting.stage === 'done'}
      {#await import('./Summary.svelte') then { default: Summary }}
        <Summary {sitting} onstart={start} {onchoose} />
      {/await}
    {:else}
      <Drill {sitting} {onchoose} />
    {/if}
    {#if choosing}
      {#await import('./DrillMenu.svelte') then { default: DrillMenu }}
        <DrillMenu
          course={sitting.course}
          current={sitting.plan.id}
          onstart={start}
          onclose={() => (choosing = false)}
        />
      {/await}
    {/if}
  {:catch error}
    <Failure {error} />
  {/await}
{/key}
