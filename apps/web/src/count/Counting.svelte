<!-- The trainer's counting pages that ask for no move. -->
<script lang="ts">
  import { type Course, DEALINGS } from '@soft17/coach';
  import { param } from '../link.ts';
  import { route } from '../route.svelte.ts';
  import type { CountPage } from '../train/plan.ts';
  import HiLo from './HiLo.svelte';
  import { PACE_IDS } from './running-words.ts';
  import RunningCount from './RunningCount.svelte';
  import RunningSetup from './RunningSetup.svelte';
  import TrueCount from './TrueCount.svelte';

  interface Props {
    page: CountPage;
    course: Course;
    onstart: (link: string) => void;
    onchoose: () => void;
  }

  const { page, course, onstart, onchoose }: Props = $props();

  const dealing = $derived(DEALINGS.find((dealing) => dealing === param(route.query, 'dealing')));
  const pace = $derived(PACE_IDS.find((pace) => pace === param(route.query, 'pace')));
</script>

{#if page === 'hilo'}
  <HiLo rules={course.rules} {onchoose} />
{:else if page === 'true'}
  <TrueCount {course} {onstart} {onchoose} />
{:else if dealing && pace}
  <RunningCount {course} {dealing} {pace} {onstart} {onchoose} />
{:else}
  <RunningSetup {onstart} {onchoose} />
{/if}
