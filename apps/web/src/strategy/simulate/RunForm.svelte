<!-- A simulation's settings, with its one button and its progress. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { percent } from '../../words.ts';
  import { status } from '../status.svelte.ts';
  import type { Simulation } from './simulation.svelte.ts';

  interface Props {
    simulation: Simulation;
    action: string;
    /** What is wrong with the settings. */
    problem?: string;
    /** The result in a sentence, announced at the end. */
    result?: string;
    children: Snippet;
  }

  const { simulation, action, problem, result, children }: Props = $props();

  const { run } = $derived(simulation);
  const running = $derived(run?.state === 'running');
  const trouble = $derived(problem ?? (run?.problem && `${run.problem} Try again`));

  $effect(() => {
    if (running) status.text = 'Simulating.';
    else if (run) status.text = `Simulation ${run.state}. ${result ?? ''}`;
  });

  function submit(event: SubmitEvent) {
    event.preventDefault();
    if (!running) void simulation.start();
  }

  // One button starts and cancels, so that it keeps the focus. Enter in a field only ever starts.
  function cancel(event: MouseEvent) {
    event.preventDefault();
    simulation.cancel();
  }
</script>

<form class="stack" novalidate onsubmit={submit}>
  <div class="settings small">{@render children()}</div>
  {#if trouble}<p class="error" role="alert">{trouble}.</p>{/if}
  <div class="row">
    <button
      class={['button', { primary: !running }]}
      type={running ? 'button' : 'submit'}
      aria-disabled={!simulation.ready}
      onclick={running ? cancel : undefined}
    >
      {running ? 'Cancel' : action}
    </button>
    {#if run && running}
      <progress aria-label="Simulation" value={run.done}></progress>
    {:else if run?.state === 'cancelled'}
      <span class="small muted">Cancelled at {percent(run.done)}</span>
    {/if}
  </div>
</form>

<style>
  .settings {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(var(--setting-width, 8rem), 1fr));
    align-items: end;
    gap: 0.5rem;
  }

  .settings :global(:is(input, select)) {
    width: 100%;
  }

  button {
    min-width: 10rem;
  }

  progress {
    flex: 1;
    width: 5rem;
    accent-color: var(--accent);
  }

  .error {
    overflow-wrap: anywhere;
  }
</style>
