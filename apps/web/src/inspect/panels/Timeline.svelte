<script lang="ts">
  import { shownContext } from '../model/changes.ts';
  import { labelOf, pathOf } from '../model/chart.ts';
  import { storyOf } from '../model/story.ts';
  import { dealsHoleCard, leafOf, type Step } from '../model/timeline.ts';
  import { PACES, type Playback } from '../playback.svelte.ts';
  import StepDetail from './StepDetail.svelte';

  const { playback }: { playback: Playback } = $props();

  const id = $props.id();
  let list: HTMLElement;
  let showsContext = $state(false);

  function cause(step: Step): string {
    const { event, transition } = step;
    if (event?.type === 'CARD')
      return playback.secret && dealsHoleCard(step) ? 'CARD face down' : `CARD ${event.card}`;
    return transition ? labelOf(transition) : 'start';
  }

  function onkeydown(event: KeyboardEvent) {
    const { at, last } = playback;
    const to = { ArrowUp: at - 1, ArrowDown: at + 1, Home: 0, End: last }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    playback.seek(to);
  }

  // Scrolls the list alone: scrollIntoView would also pull a phone's page away from the diagram.
  $effect(() => {
    const { offsetTop, offsetHeight } = list.children[playback.steps.indexOf(playback.step)] as HTMLElement;
    const lowest = offsetTop + offsetHeight - list.clientHeight;
    list.scrollTop = Math.min(Math.max(list.scrollTop, lowest), offsetTop);
  });
</script>

<div class="timeline">
  <div
    class="steps"
    role="listbox"
    aria-label="Steps"
    aria-activedescendant="{id}-{playback.at}"
    tabindex="0"
    bind:this={list}
    {onkeydown}
  >
    {#each playback.steps as step, at (at)}
      <!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus (the list has the keys) -->
      <div
        id="{id}-{at}"
        class={{ sent: step.event, ahead: at > playback.at }}
        role="option"
        aria-selected={at === playback.at}
        onclick={() => playback.seek(at)}
      >
        <code><b>{cause(step)}</b> → {pathOf(leafOf(step.snapshot))}</code>
        <p>{storyOf(step)}</p>
        {#if at === playback.at}<StepDetail {step} />{/if}
      </div>
    {/each}
  </div>
  {#if showsContext}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
    <pre role="group" aria-label="Context" tabindex="0">{JSON.stringify(
        shownContext(playback.step.snapshot),
        null,
        1,
      )}</pre>
  {/if}
  <footer class="small">
    <label class="field"><input type="checkbox" bind:checked={showsContext} />Whole context</label>
    <select aria-label="Speed" bind:value={playback.pace}>
      <option value={PACES.slow}>Slow</option>
      <option value={PACES.reading}>Normal speed</option>
      <option value={PACES.quick}>Fast</option>
    </select>
  </footer>
</div>

<style>
  .timeline {
    display: flex;
    flex-direction: column;
    height: 100%;
  }

  .steps,
  pre {
    position: relative;
    flex: 1 1 0;
    overflow: auto;
    outline-offset: -3px;
  }

  pre {
    margin: 0;
    padding: 0.5rem 0.7rem;
    background: var(--sunken);
    font-size: 0.75rem;
  }

  [role='option'] {
    min-height: var(--touch);
    padding: 0.25rem 0.6rem 0.3rem 1.4rem;
    border-left: 3px solid transparent;
    font-size: 0.85rem;
    line-height: 1.3;
    cursor: pointer;
  }

  code {
    color: var(--muted);
    font-size: 0.72rem;
  }

  b {
    font-weight: 400;
  }

  .sent,
  [role='option']:first-child {
    padding-left: 0.6rem;
  }

  .sent {
    border-top: 1px solid var(--line);
  }

  .sent b {
    color: var(--text);
    font-weight: 700;
  }

  .ahead {
    color: var(--muted);
  }

  [aria-selected='true'] {
    border-left-color: var(--accent);
    background: var(--accent-soft);
  }

  footer {
    display: flex;
    justify-content: space-between;
    padding-inline: 0.7rem;
    border-top: 1px solid var(--line);
  }

  footer .field {
    gap: 0.5rem;
  }

  footer select {
    border: 0;
    outline-offset: -3px;
  }
</style>
