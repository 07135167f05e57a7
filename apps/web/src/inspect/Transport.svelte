<script lang="ts">
  import { pathOf } from './model/chart.ts';
  import { leafOf } from './model/timeline.ts';
  import type { Playback } from './playback.svelte.ts';
  import Tool from './Tool.svelte';

  const { playback }: { playback: Playback } = $props();

  const { at, last, direction } = $derived(playback);
</script>

{#snippet player(way: -1 | 1, icon: 'rewind' | 'play', name: string)}
  <Tool
    icon={direction === way ? 'pause' : icon}
    name={direction === way ? 'Pause' : name}
    onclick={() => (direction === way ? playback.pause() : playback.play(way))}
  />
{/snippet}

<div class="transport" role="group" aria-label="Playback">
  {@render player(-1, 'rewind', 'Run backwards')}
  <Tool icon="back" name="Step back" aria-disabled={at === 0} onclick={() => playback.seek(at - 1)} />
  <Tool
    icon="forward"
    name="Step forward"
    aria-disabled={at === last}
    onclick={() => playback.seek(at + 1)}
  />
  {@render player(1, 'play', 'Run forwards')}
  <input
    type="range"
    aria-label="Step"
    aria-valuetext="{at} of {last}, in {pathOf(leafOf(playback.step.snapshot))}"
    max={last}
    bind:value={() => at, (to) => playback.seek(to)}
  />
  <small class="muted" aria-hidden="true">{at}/{last}</small>
</div>

<style>
  .transport {
    display: flex;
    align-items: center;
    padding: 0 0.6rem 0 0.2rem;
    border-top: 1px solid var(--line);
  }

  input {
    flex: 1;
    width: 0;
    height: var(--touch);
    margin: 0 0.5rem;
    border-radius: var(--radius);
    outline-offset: -3px;
  }

  small {
    min-width: 2.6rem;
    text-align: right;
  }
</style>
