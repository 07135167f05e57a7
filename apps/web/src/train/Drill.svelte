<!-- One question at a time: the table, the verdict and the moves. -->
<script lang="ts">
  import { decisionOf, type Question } from '@soft17/coach';
  import { netOf, viewOf } from '@soft17/round';
  import { cardName, formatNet, spotHand, totalName } from '@soft17/rules';
  import { onMount } from 'svelte';
  import Verdict from '../coaching/Verdict.svelte';
  import { shortcut } from '../shortcut.ts';
  import { HINT_KEY } from '../table/keys.ts';
  import MoveButtons from '../table/MoveButtons.svelte';
  import Table from '../table/Table.svelte';
  import { watched } from '../watched.svelte.ts';
  import DrillBar from './DrillBar.svelte';
  import type { Sitting } from './sitting.svelte.ts';

  const { sitting, onchoose }: { sitting: Sitting; onchoose: () => void } = $props();

  const question = $derived(sitting.question as Question);
  const view = $derived(viewOf(question.snapshot));
  const decision = $derived(decisionOf(question.snapshot));
  const last = $derived(sitting.silent ? undefined : sitting.results.at(-1));
  const waiting = $derived(sitting.stage === 'waiting');
  const mistake = $derived(waiting && decision ? last : undefined);
  const explained = $derived(mistake?.lesson ?? sitting.hint);
  const hints = $derived(sitting.plan.drill?.order !== 'test');

  let refusal = $state.raw<{ reason: string; at: Question; results: number }>();
  const refused = $derived(refusal?.at === question && refusal.results === sitting.results.length);

  let Explanation = $state.raw<typeof import('../coaching/Explanation.svelte').default>();
  /** The second tap of a double tap on Next must not ask for a hint. */
  let nextAt = -Infinity;

  onMount(() => {
    sitting.resume();
    void import('../coaching/Explanation.svelte').then((loaded) => (Explanation = loaded.default));
    return () => (watched.round = undefined);
  });

  $effect(() => {
    watched.round = { rules: sitting.course.rules, bankroll: question.bankroll, events: question.events };
  });

  function next() {
    nextAt = performance.now();
    sitting.next();
  }

  function hint() {
    refusal = undefined;
    if (hints) void sitting.showHint();
  }

  function onkeydown(event: KeyboardEvent) {
    const key = shortcut(event);
    if (key === HINT_KEY) hint();
    if (waiting && (key === 'enter' || key === ' ')) {
      event.preventDefault();
      next();
    }
  }
</script>

<svelte:window {onkeydown} />
<svelte:document onvisibilitychange={() => sitting.resume()} />

<div class="drill">
  <div class="top"><DrillBar {sitting} {onchoose} /></div>
  <div class="cloth">
    <Table
      {view}
      note={decision?.insurance
        ? 'The dealer offers insurance.'
        : decision?.spot.funded === false
          ? 'You have no money left for another bet.'
          : undefined}
    />
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls on a low screen) -->
  <section class={['coach', { open: explained }]} aria-label="Coach" tabindex={explained ? 0 : undefined}>
    <div role="status">
      {#if refused}
        <p>{refusal?.reason}</p>
      {:else if sitting.hint}
        <Verdict lesson={sitting.hint} />
      {:else if !decision}
        <p>
          The round ends at {formatNet(netOf(view.seats[0]))}. You are graded on your moves, not on the cards.
        </p>
      {:else if last && (mistake || last.grade.right)}
        <div class={{ past: sitting.stage === 'asking' }}><Verdict {...last} /></div>
      {:else}
        <p class="muted">
          {#if sitting.silent}What is your move? The answers come at the end.
          {:else if sitting.plan.id === 'sprint' && !last}The clock starts with your first answer.
          {:else if last}What is your move?
          {:else}What is your move? If you are new to blackjack, the <b>?</b> above explains the game.{/if}
        </p>
      {/if}
    </div>
    {#if explained && Explanation}<Explanation lesson={explained} chosen={mistake?.grade.chosen} />{/if}
  </section>
  <p class="visually-hidden" aria-live="polite">
    {#if decision}
      You have {totalName(spotHand(decision.spot))}: {decision.spot.cards.map(cardName).join(', ')}. The
      dealer shows {cardName(decision.spot.up)}.
    {/if}
  </p>
  <div class="buttons">
    <MoveButtons
      snapshot={question.snapshot}
      locked={sitting.stage !== 'asking'}
      onmove={(move) => sitting.answer(move)}
      onrefused={(reason) => (refusal = { reason, at: question, results: sitting.results.length })}
    >
      <button
        class={['button', { primary: waiting }]}
        aria-disabled={!waiting && (!hints || sitting.stage !== 'asking')}
        onclick={(event) =>
          waiting ? next() : (event.detail < 2 || performance.now() - nextAt > 500) && hint()}
      >
        {waiting ? 'Next' : 'Hint'}
      </button>
    </MoveButtons>
  </div>
</div>

<style>
  .drill {
    display: grid;
    grid-template: 'top' auto 'cloth' minmax(8rem, 1fr) 'coach' minmax(3.9rem, auto) 'buttons' auto / minmax(
        0,
        1fr
      );
    gap: 0.45rem;
    height: 100%;
    max-width: 78rem;
    margin: 0 auto;
    padding: 0 0.6rem 0.55rem;
  }

  .top {
    grid-area: top;
  }

  .cloth {
    grid-area: cloth;
  }

  .buttons {
    grid-area: buttons;
    container-type: inline-size;
  }

  .coach {
    position: relative;
    display: grid;
    grid-area: coach;
    grid-template-columns: minmax(0, 1fr);
    align-content: safe center;
    gap: 0.5rem;
    padding: 0.4rem 0.7rem;
    overflow-y: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    line-height: 1.33;
  }

  .open {
    padding-block: 0.6rem;
  }

  .past {
    color: var(--muted);
  }

  @container page ((width >= 52rem) or ((width >= 38rem) and (height < 28rem))) {
    .drill {
      grid-template: 'top top' auto 'cloth coach' minmax(7rem, 1fr) 'buttons coach' auto / minmax(0, 1fr) min(
          24rem,
          38%
        );
      gap: 0.6rem 1rem;
      max-height: 54rem;
      padding: 0.2rem 1.25rem 1rem;
    }

    .coach {
      --explanation-size: 1rem;
      align-content: start;
      gap: 1rem;
      padding: 1.1rem;
      border-radius: var(--radius-large);
    }
  }
</style>
