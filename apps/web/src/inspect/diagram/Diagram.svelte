<!-- A window on the live statechart, which fills its place. -->
<script lang="ts">
  import { activeStates } from '@soft17/round';
  import { type Snippet, untrack } from 'svelte';
  import layout from 'virtual:diagram';
  import { inWords, PHASES } from '../model/chart.ts';
  import { takenBy } from '../model/timeline.ts';
  import type { Playback } from '../playback.svelte.ts';
  import Tool from '../Tool.svelte';
  import { Camera } from './camera.svelte.ts';
  import Drawing from './Drawing.svelte';
  import { around, centreOf } from './geometry.ts';
  import { gestures } from './gestures.ts';

  interface Props {
    playback: Playback;
    selected?: string;
    visited?: ReadonlySet<string>;
    /** A card about the selection, which is laid where it will not hide it. */
    children?: Snippet;
  }

  let { playback, selected = $bindable(), visited, children }: Props = $props();

  const active = $derived(activeStates(playback.step.snapshot).slice(1));

  const boxOf = (id: string) => layout.states[id] ?? layout.transitions[id].label;

  // The camera goes to a new selection, and back to the active state with the next step.
  const selectedAt = $derived(selected && untrack(() => playback.step));
  const camera: Camera = new Camera(layout, () => {
    if (selected && selectedAt === playback.step) {
      // Looking below the selection leaves room for its card.
      const box = boxOf(selected);
      return [{ ...box, y: box.y + (0.35 * camera.height) / camera.scale }];
    }
    // A phase with no states of its own is shown together with the phase that led to it.
    const [phase, state] = active.map(boxOf);
    return state ? [phase, state] : [around(phase, boxOf(activeStates(playback.step.before)[1])), phase];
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
  <div class={['card', { above: selected && centreOf(boxOf(selected)).y > camera.centre.y }]}>
    {@render children?.()}
  </div>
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
    container: diagram / size;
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
    font-size: min(0.7rem, 3cqw);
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

  .above {
    top: 1.9rem;
    bottom: auto;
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

  /* One column of tools would cover the last phase's name. */
  @container diagram (height < 13.25rem) {
    .tools {
      grid-template-columns: auto auto;
    }

    .card {
      right: 6.25rem;
      width: min(22rem, 100% - 6.6rem);
    }
  }
</style>
