<!-- The statechart beside the trainer or free mode. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { settings } from '../settings.ts';
  import { watched } from '../watched.svelte.ts';
  import Caption from './Caption.svelte';
  import Diagram from './diagram/Diagram.svelte';
  import { emptyRound } from './model/sandbox.ts';
  import { storyOf } from './model/story.ts';
  import Part from './panels/Part.svelte';
  import { Playback } from './playback.svelte.ts';
  import Transport from './Transport.svelte';

  const playback = new Playback(emptyRound(settings.value.rules));
  let selected = $state<string>();

  $effect(() => {
    const round = watched.round ?? emptyRound(settings.value.rules);
    untrack(() => playback.follow(round));
  });
  onDestroy(() => playback.pause());
</script>

<div class="dock">
  <Caption>
    {#snippet heading()}
      {playback.at < playback.last && !playback.direction
        ? 'Looking back. The game itself has not moved.'
        : 'The statechart, following the table'}
    {/snippet}
    <p>{storyOf(playback.step)}</p>
  </Caption>
  <Diagram {playback} bind:selected>
    {#if selected}<Part id={selected} {playback} onclose={() => (selected = undefined)} />{/if}
  </Diagram>
  <Transport {playback} />
</div>

<style>
  .dock {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100%;
    background: var(--surface);
  }
</style>
