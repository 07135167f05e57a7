<!-- A window on the live statechart, which fills its place. -->
<script lang="ts">
  import { activeStates } from '@soft17/round';
  import type { Snippet } from 'svelte';
  import layout from 'virtual:diagram';
  import { inWords, PHASES, stateById } from '../model/chart.ts';
  import { leafOf, takenBy } from '../model/timeline.ts';
  import type { Playback } from '../playback.svelte.ts';
  import Tool from '../Tool.svelte';
  import { Camera } from './camera.svelte.ts';
  import Drawing from './Drawing.svelte';
  import { gestures } from './gestures.ts';

  interface Props {
    playback: Playback;
    selected?: string;
    visited?: ReadonlySet<string>;
    /** A card to lay over the diagram's lower edge. */
    children?: Snippet;
  }

  let { playback, selected = $bindable(), visited, children }: Props = $props();

  const active = $derived(activeStates(playback.step.snapshot).slice(1));

  const camera = new Camera(layout, () => {
    const id = selected && !playback.direction ? selected : leafOf(playback.step.snapshot);
    const parent = layout.states[stateById.get(id)?.parent ?? ''];
    return [...(parent ? [parent] : []), layout.states[id] ?? layout.transitions[id].label];
  });

  const select = (target: Element) => (selected = target.closest<SVGElement>('[data-part]')?.dataset.part);
</script>

<div class="diagram">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the arrow keys move it) -->
  <div
    class={['window', { movable: !camera.showsAll }]}
    role="group"
    aria-label="Diagram"
    tabindex="0"
    bind:clientWidth={camera.width}
    bind:clientHeight={camera.height}
    {@attach gestures(camera, select)}
  >
    {#if camera.width}
      <div class={['sheet', { gliding: camera.following }]} style:transform={camera.transform}>
        <Drawing
          {active}
          taken={takenBy(playback.steps, playback.at)}
          reach={playback.reach}
          {selected}
          {visited}
        />
      </div>
    {/if}
  </div>
  {#if !camera.showsAll}
    <ol aria-hidden="true">
      {#each PHASES as phase (phase.id)}
        <li class={{ lit: active.includes(phase.id) }}>{inWords(phase.name)}</li>
      {/each}
    </ol>
  {/if}
  <div class="card">{@render children?.()}</div>
  <div class="tools">
    <Tool icon="in" name="Zoom in" onclick={() => camera.zoom(1.3)} />
    <Tool icon="out" name="Zoom out" onclick={() => camera.zoom(1 / 1.3)} />
    <Tool icon="fit" name="Fit the whole diagram" onclick={() => camera.fit()} />
    <Tool
      icon="follow"
      name="Follow the active state"
      aria-pressed={camera.following && !camera.showsAll}
      onclick={() => ((selected = undefined), camera.follow())}
    />
  </div>
</div>

<style>
  .diagram {
    position: relative;
    height: 100%;
    min-height: 0;
  }

  .window {
    position: absolute;
    inset: 0;
    overflow: clip;
    outline-offset: -3px;
    touch-action: pan-y;
    user-select: none;
  }

  .movable {
    cursor: grab;
    touch-action: none;
  }

  .sheet {
    width: max-content;
    transform-origin: 0 0;
  }

  .gliding {
    transition: transform 350ms ease-out;
  }

  ol {
    position: relative;
    background: var(--surface);
    display: flex;
    align-items: center;
    justify-content: space-evenly;
    height: 1.6rem;
    margin: 0;
    padding: 0;
    overflow: hidden;
    border-bottom: 1px solid var(--line);
    color: var(--muted);
    font-size: 0.7rem;
    list-style: none;
    white-space: nowrap;
  }

  li {
    padding: 0.05rem 0.25rem;
    border-radius: 0.4rem;
  }

  .lit {
    background: var(--accent);
    color: var(--on-accent);
  }

  .card {
    position: absolute;
    right: 3.5rem;
    bottom: 0.35rem;
    width: min(22rem, 100% - 3.85rem);
    max-height: 70%;
    overflow-y: auto;
    border-radius: var(--radius);
  }

  .tools {
    position: absolute;
    right: 0.35rem;
    bottom: 0.35rem;
    display: grid;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
  }
</style>
