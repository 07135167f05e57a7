<script lang="ts">
  import { progress } from '../coaching/progress.ts';
  import { param } from '../link.ts';
  import { route } from '../route.svelte.ts';
  import Failure from '../shell/Failure.svelte';
  import { game, preferences } from './game.ts';
  import Seated from './Seated.svelte';

  const opened = Promise.all([game.open(), preferences.open(), progress.open()]);
</script>

{#await opened then}
  {#if param(route.query, 'show') === 'review'}
    {#await import('./review/Review.svelte') then { default: Review }}<Review />{:catch error}<Failure
        {error}
      />{/await}
  {:else}
    <Seated />
  {/if}
{/await}
