<!-- A finished round, a step at a time, with the grade of each of the user's moves. -->
<script lang="ts">
  import { commentaryOn, framesOf, type MarkedRound, remarksOn, type Round, severityOf } from '@soft17/coach';
  import { inspectLink } from '../../inspect/link.ts';
  import { nameOfRules } from '../../settings.ts';
  import Dialog from '../../shell/Dialog.svelte';
  import { capitalised, cents } from '../../words.ts';
  import Cloth from '../Cloth.svelte';

  interface Props extends MarkedRound {
    number: number;
    round: Round;
    onclose: () => void;
  }

  const { number, round, record, marks, onclose }: Props = $props();

  const steps = $derived(
    framesOf(round)
      .map((frame, place, frames) => ({
        view: frame.view,
        lines: commentaryOn(frames[place - 1], frame, round.events),
        mark:
          frames[place - 1]?.event === frame.event
            ? undefined
            : marks.find(({ event }) => event === frame.event),
      }))
      .filter(({ lines }) => lines.length),
  );

  /** It opens where the deal ends, since that is where the decisions begin. */
  let at = $derived(
    Math.max(
      0,
      steps.findIndex(({ view }) => view.turn || view.phase !== 'deal'),
    ),
  );

  const { view, lines, mark } = $derived(steps[at]);
  const go = (by: number) => (at = Math.min(Math.max(at + by, 0), steps.length - 1));

  function onkeydown({ key, target }: KeyboardEvent) {
    if (!(target instanceof HTMLInputElement)) go(Number(key === 'ArrowRight') - Number(key === 'ArrowLeft'));
  }
</script>

<svelte:window {onkeydown} />

<Dialog title="Round {number.toLocaleString('en-US')}: {nameOfRules(round.rules)}" {onclose}>
  <div class="cloth"><Cloth {view} /></div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (seven results make it scroll) -->
  <div class="said" role="status" tabindex="0">
    <p>{lines.join(' ')}</p>
    {#if mark?.cost}
      <p class="error">
        <b>{capitalised(severityOf(mark.cost))}:</b>
        it costs {cents(mark.cost)} per $1 bet. The right move was to {mark.advised}.
      </p>
    {:else if mark}
      <p class="right"><b>Right.</b></p>
    {:else}
      <p class="muted">{remarksOn(view).join(' ')}</p>
    {/if}
  </div>
  <div class="row">
    <button class="button" aria-disabled={at === 0} onclick={() => go(-1)}>Back</button>
    <input
      type="range"
      aria-label="Step"
      aria-valuetext="{at + 1} of {steps.length}"
      max={steps.length - 1}
      bind:value={at}
    />
    <button class="button primary" aria-disabled={at === steps.length - 1} onclick={() => go(1)}>Next</button>
  </div>
  <a class="button" href={inspectLink(record)}>Open in the inspector</a>
</Dialog>

<style>
  .cloth {
    height: clamp(12rem, 90dvh - 17.5rem, 28rem);
  }

  .said {
    height: 4.2rem;
    overflow-y: auto;
  }

  .right {
    color: var(--good);
  }

  input {
    flex: 1;
    min-width: 0;
    height: var(--touch);
  }
</style>
