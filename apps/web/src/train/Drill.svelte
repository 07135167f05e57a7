<!-- One question at a time: the table, the verdict and the moves. -->
<script lang="ts">
  import { decisionOf, type Question } from '@soft17/coach';
  import { netOf, viewOf } from '@soft17/round';
  import { cardName, formatCount, spotHand, totalName } from '@soft17/rules';
  import { onMount } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import Verdict from '../coaching/Verdict.svelte';
  import { resultOf } from '../play/wording.ts';
  import { shortcut } from '../shortcut.ts';
  import { HINT_KEY } from '../table/keys.ts';
  import MoveButtons from '../table/MoveButtons.svelte';
  import Table from '../table/Table.svelte';
  import { isTap } from '../tap.ts';
  import { watched } from '../watched.svelte.ts';
  import DrillLayout from './DrillLayout.svelte';
  import Earlier from './Earlier.svelte';
  import { PAUSE, type Sitting } from './sitting.svelte.ts';
  import SittingBar from './SittingBar.svelte';

  const { sitting, onchoose }: { sitting: Sitting; onchoose: () => void } = $props();

  const question = $derived(sitting.question as Question);
  const view = $derived(viewOf(question.snapshot));
  const decision = $derived(decisionOf(question.snapshot));
  const count = $derived(question.trueCount === undefined ? undefined : formatCount(question.trueCount));
  const last = $derived(sitting.silent ? undefined : sitting.results.at(-1));
  const waiting = $derived(sitting.stage === 'waiting');
  const mistake = $derived(waiting && decision ? last : undefined);
  const explained = $derived(mistake?.lesson ?? sitting.hint);
  const hints = $derived(sitting.plan.drill?.order !== 'test');

  const wide = new MediaQuery('width >= 52rem');

  let refusal = $state.raw<{ reason: string; at: Question; results: number }>();
  const refused = $derived(refusal?.at === question && refusal.results === sitting.results.length);

  let Explanation = $state.raw<typeof import('../coaching/Explanation.svelte').default>();
  /** When Next last gave its place to Hint. */
  let nextAt = -Infinity;

  onMount(() => {
    sitting.resume();
    void import('../coaching/Explanation.svelte').then((loaded) => (Explanation = loaded.default));
    return () => (watched.round = undefined);
  });

  $effect(() => {
    watched.round = { rules: sitting.course.rules, bankroll: question.bankroll, events: question.events };
  });

  /** Browsers draw the answer to a tap before their next task, so the verdict does not wait for its explanation. */
  const afterFrame = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(port1.close());
      port2.postMessage(0);
    });

  $effect(() => (waiting ? () => (nextAt = performance.now()) : undefined));

  /** A tap that was meant for Next must not ask for a hint, which counts as a miss. Not every phone counts taps. */
  function nextOrHint(event: MouseEvent) {
    const unsure = event.detail > 1 || isTap(event);
    if (waiting) sitting.next();
    else if (!unsure || performance.now() - nextAt > PAUSE) hint();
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
      sitting.next();
    }
  }
</script>

<svelte:window {onkeydown} />
<svelte:document onvisibilitychange={() => sitting.resume()} />

<DrillLayout open={explained !== undefined}>
  {#snippet top()}<SittingBar {sitting} {onchoose} />{/snippet}
  {#snippet cloth()}
    <div class="counted">
      {#if count}<p class="count">True count <b>{count}</b></p>{/if}
      <Table
        {view}
        note={decision?.insurance
          ? 'The dealer offers insurance.'
          : decision?.spot.funded === false
            ? 'You have no money left for another bet.'
            : undefined}
      />
    </div>
    <p class="visually-hidden" aria-live="polite">
      {#if decision}
        You have {totalName(spotHand(decision.spot))}: {decision.spot.cards.map(cardName).join(', ')}. The
        dealer shows {cardName(decision.spot.up)}.
        {count ? `The true count is ${count}.` : ''}
      {/if}
    </p>
  {/snippet}
  {#snippet coach()}
    <div role="status">
      {#if refused}
        <p>{refusal?.reason}</p>
      {:else if sitting.hint}
        <Verdict lesson={sitting.hint} />
      {:else if !decision}
        <p>
          {resultOf(netOf(view.seats[0]))} You are graded on your moves, not on the cards.
        </p>
      {:else if last && (mistake || last.grade.right)}
        {const past = $derived(sitting.stage === 'asking')}
        <div class={{ muted: past, small: past }}>
          {#if past}<p class="past" aria-hidden="true">Last hand</p>{/if}
          <Verdict {...last} />
        </div>
      {:else}
        <p class="muted">
          {#if sitting.silent}What is your move? The answers come at the end.
          {:else if sitting.plan.id === 'sprint' && !last}The clock starts with your first answer.
          {:else if count}What is your move at this count?
          {:else if last || sitting.plan.drill?.order !== 'survey'}What is your move?
          {:else}What is your move? If you are new to blackjack, the <b>?</b> above explains the game.{/if}
        </p>
      {/if}
    </div>
    {#if explained && Explanation}
      {#await afterFrame() then}<Explanation lesson={explained} chosen={mistake?.grade.chosen} />{/await}
    {:else if last && wide.current}
      <Earlier results={sitting.results.slice(-6, last.grade.right ? -1 : undefined)} />
    {/if}
  {/snippet}
  {#snippet buttons()}
    <MoveButtons
      snapshot={question.snapshot}
      locked={sitting.stage !== 'asking'}
      onmove={(move) => sitting.answer(move)}
      onrefused={(reason) => (refusal = { reason, at: question, results: sitting.results.length })}
    >
      <button
        class={['button', { primary: waiting }]}
        aria-disabled={!waiting && (!hints || sitting.stage !== 'asking')}
        onclick={nextOrHint}
      >
        {waiting ? 'Next' : 'Hint'}
      </button>
    </MoveButtons>
  {/snippet}
</DrillLayout>

<style>
  .counted {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
  }

  .count {
    position: absolute;
    top: 0.5rem;
    left: 0.5rem;
    z-index: 1;
    display: grid;
    padding: 0.3rem 0.55rem;
    border-radius: var(--radius);
    background: var(--gold);
    color: var(--card-black);
    font-size: 0.75rem;
    line-height: 1.1;
    text-align: center;
  }

  .count b {
    font-size: 1.6rem;
  }

  /* On a low felt the corner is needed for the dealer's cards. */
  @container cloth (height < 18rem) {
    .counted:has(.count) {
      grid-template-rows: auto minmax(0, 1fr);
    }

    .count {
      position: static;
      display: block;
      justify-self: center;
      margin-bottom: 0.2rem;
      padding-block: 0.1rem;
    }

    .count b {
      font-size: 1rem;
    }
  }
</style>
