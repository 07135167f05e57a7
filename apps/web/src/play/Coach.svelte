<!-- What the coach and the dealer have to say: a refusal, a warning, a hint, or the last move's grade and the result. -->
<script lang="ts">
  import {
    fortuneOf,
    MAX_BET,
    MIN_BET,
    remarksOn,
    severityOf,
    STARTING_BANKROLL,
    isUsers,
    topUp,
    USER_PLACE,
    usersNet,
  } from '@soft17/coach';
  import { insuranceCost, type TableView } from '@soft17/round';
  import { DOING, formatMoney } from '@soft17/rules';
  import type { Snippet } from 'svelte';
  import Explanation from '../coaching/Explanation.svelte';
  import Verdict from '../coaching/Verdict.svelte';
  import { capitalised, cents } from '../words.ts';
  import { preferences } from './game.ts';
  import type { Visit } from './visit.svelte.ts';
  import { FORTUNES, resultOf } from './wording.ts';

  const { visit, view, children }: { visit: Visit; view: TableView; children?: Snippet } = $props();

  const { refusal, warning, hint, verdict } = $derived(visit.talk);
  const coached = $derived(preferences.value.coach !== 'off');
  const settled = $derived(view.phase === 'settlement');
  const net = $derived(usersNet(view.seats));
  const fortune = $derived(coached && fortuneOf(net, visit.game.table?.marks ?? []));
  const mistake = $derived(
    coached && !hint && !warning && verdict?.grade.right === false ? verdict : undefined,
  );
  const broke = $derived(
    !visit.open &&
      !visit.frame &&
      visit.game.bankroll < USER_PLACE.bet * visit.game.seats.filter(isUsers).length,
  );
  const offered = $derived(!visit.frame && view.phase === 'deal' && view.turn && view.seats[view.turn.seat]);
  const remarks = $derived(remarksOn(view));

  /** On a phone the reason for a mistake waits to be asked for, so that the cards keep their room. */
  let unfolded = $state.raw<typeof mistake>();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls on a low screen) -->
<section class="coach scrolling" aria-label="Coach" tabindex="0">
  <div class="said" role="status">
    {#if refusal}
      <p class="error">{refusal}</p>
    {:else if warning}
      {const { chosen, cost } = $derived(warning.grade)}
      <p>
        <strong class="warning">Think again.</strong>
        {capitalised(severityOf(cost))}: {DOING[chosen]} costs {cents(cost)} per $1 bet.
      </p>
    {/if}
    {#if hint}
      <Verdict lesson={hint} />
    {:else if !refusal && !warning}
      {#if settled}
        <p>
          <strong class={{ won: net > 0 }}>{resultOf(net)}</strong>
          {#if fortune === 'lucky' && verdict?.grade.right}An earlier mistake went unpunished.{:else if fortune}{FORTUNES[
              fortune
            ]}{/if}
        </p>
      {/if}
      {#if remarks.length}<p class="remarks">{remarks.join(' ')}</p>{/if}
      {#if verdict && coached}
        <div>
          {#if visit.open}<p class="past muted">Last move</p>{/if}
          <Verdict {...verdict} />
        </div>
      {:else if view.phase === 'bet'}
        <p class="muted">
          Bet from {formatMoney(MIN_BET)} to {formatMoney(MAX_BET)} and deal. The money is not real, and the cards
          are never stacked.
        </p>
      {:else if visit.open && !visit.frame && !offered}<p class="muted">What is your move?</p>{/if}
      {#if offered}<p>
          Insurance? It is a {formatMoney(insuranceCost(offered))} side bet that the dealer has blackjack.
        </p>{/if}
    {/if}
    {#if broke}<p>You are {visit.game.bankroll < MIN_BET ? '' : 'nearly '}out of money.</p>{/if}
  </div>
  {#if warning}
    <button class="button" onclick={() => visit.move(warning.grade.chosen)}>Play it anyway</button>
  {:else if broke}
    <button class="button primary" onclick={() => visit.change((game) => topUp(game, Date.now()))}>
      Top up to {formatMoney(STARTING_BANKROLL)}
    </button>
  {:else if mistake}
    <button
      class="button why"
      aria-expanded={unfolded === mistake}
      onclick={() => (unfolded = unfolded === mistake ? undefined : mistake)}
    >
      Why?
    </button>
  {/if}
  {@render children?.()}
  {#if hint}
    <div class="more"><Explanation lesson={hint} /></div>
  {:else if mistake}
    <div class={['more', { folded: unfolded !== mistake }]}>
      <Explanation lesson={mistake.lesson} chosen={mistake.grade.chosen} />
    </div>
  {/if}
</section>

<style>
  .coach {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    grid-area: coach;
    place-content: safe center start;
    align-items: center;
    gap: 0.5rem;
    padding: 0.4rem 0.7rem;
    overflow-y: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    font-size: 0.92rem;
    line-height: 1.3;
  }

  .said {
    display: grid;
    flex: 1 1 11rem;
    gap: 0.15rem;
  }

  .more {
    width: 100%;
  }

  .folded {
    display: none;
  }

  .won {
    color: var(--good);
  }

  .warning,
  .remarks {
    color: var(--warn);
  }

  .why {
    padding: 0 0.5rem;
  }

  @container page ((width >= 52rem) or ((width >= 38rem) and (height < 28rem))) {
    .coach {
      --explanation-size: 1rem;
      align-content: start;
      gap: 1rem;
      padding: 1.1rem;
      border-radius: var(--radius-large);
      font-size: 1rem;
    }

    .said {
      flex-basis: 100%;
      gap: 0.6rem;
    }

    .folded {
      display: block;
    }

    .why {
      display: none;
    }
  }
</style>
