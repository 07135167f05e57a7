<!-- The drill's name, how far it has come, and the score. -->
<script lang="ts">
  import Icon from '../shell/Icon.svelte';
  import { SPRINT_SECONDS } from './plan.ts';
  import type { Sitting } from './sitting.svelte.ts';

  const { sitting, onchoose }: { sitting: Sitting; onchoose: () => void } = $props();

  const sprint = $derived(sitting.plan.id === 'sprint');
  const known = $derived(sitting.results.filter(({ grade, hinted }) => grade.right && !hinted).length);
  const { at, of } = $derived(sitting.place);
  let seconds = $state(SPRINT_SECONDS);

  $effect(() => {
    if (!sprint) return;
    const clock = setInterval(() => {
      seconds = Math.ceil(sitting.secondsLeft());
      if (!seconds && sitting.stage === 'asking') sitting.finish();
    }, 100);
    return () => clearInterval(clock);
  });
</script>

<div class="bar">
  <h1>
    <button class="button quiet" aria-label="{sitting.plan.title}: choose a drill" onclick={onchoose}>
      {sitting.plan.title}<Icon name="more" />
    </button>
  </h1>
  <p class="small muted">
    {#if sitting.results.length && !sitting.silent}<b>{known} right</b> ·{/if}
    {#if sprint}<span role="timer">{seconds} s left</span>{:else}{at} of {of}{/if}
  </p>
  <i style:scale="{sprint ? 1 - seconds / SPRINT_SECONDS : (at - 1) / of} 1"></i>
</div>

<style>
  .bar {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin-bottom: 0.4rem;
    box-shadow: 0 3px var(--sunken);
  }

  h1 {
    font-size: 1rem;
  }

  button {
    gap: 0.1rem;
    margin-left: -0.3rem;
  }

  b {
    color: var(--good);
  }

  i {
    position: absolute;
    inset: 100% 0 -3px;
    background: var(--accent);
    transform-origin: left;
    transition: scale 200ms;
  }
</style>
