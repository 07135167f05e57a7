<!-- A sitting's bar, which also runs a sprint's clock. -->
<script lang="ts">
  import DrillBar from './DrillBar.svelte';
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

<DrillBar
  title={sitting.plan.title}
  right={sitting.results.length && !sitting.silent ? known : undefined}
  done={sprint ? 1 - seconds / SPRINT_SECONDS : (at - 1) / of}
  {onchoose}
>
  {#if sprint}<span role="timer">{seconds} s left</span>{:else}{at} of {of}{/if}
</DrillBar>
