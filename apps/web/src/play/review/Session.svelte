<!-- The session's result, split into the house edge, mistakes and luck. -->
<script lang="ts">
  import { partsOf, restartReview, roundOf } from '@soft17/coach';
  import { isSettled } from '@soft17/round';
  import { formatMoney, formatNet } from '@soft17/rules';
  import { settings } from '../../settings.ts';
  import { counted, percent } from '../../words.ts';
  import { game } from '../game.ts';
  import Bankroll from './Bankroll.svelte';

  const { review, table, bankroll } = $derived(game.value);
  const { edge, mistakes, luck } = $derived(partsOf(review));
  const open = $derived(table && !isSettled(roundOf(table.record).snapshot));
  const wrong = $derived(review.decisions - review.right);
  const parts = $derived([
    {
      name: 'House edge',
      amount: edge,
      meaning: `With no mistakes, these rules ${review.edge > 0 ? 'return' : 'cost'} ${percent(Math.abs(review.edge) / (review.staked || 1), 2)} of the ${formatMoney(review.staked)} you bet, on average.`,
    },
    {
      name: 'Mistakes',
      amount: mistakes,
      meaning: wrong
        ? `The average cost of ${counted(wrong, 'wrong move')} in ${counted(review.decisions, 'decision')}. The trainer will ask again.`
        : `None, in ${counted(review.decisions, 'decision')}.`,
    },
    {
      name: 'Luck',
      amount: luck,
      meaning: `How the cards fell. It says nothing about the next round.${settings.value.counting ? ' Any gain from betting by the count is in here too.' : ''}`,
    },
  ]);
</script>

<section class="panel" aria-label="This session">
  <h2>This session</h2>
  {#if review.rounds}
    <dl>
      {#each parts as { name, amount, meaning } (name)}
        <div>
          <dt>{name}</dt>
          <dd>{formatNet(amount)}</dd>
          <dd class="small muted">{meaning}</dd>
        </div>
      {/each}
      <div class="total">
        <dt>Result of {counted(review.rounds, 'round')}</dt>
        <dd>{formatNet(review.net)}</dd>
      </div>
    </dl>
    <Bankroll {review} />
    {#if review.start + review.net !== bankroll}<p class="small muted">
        The plot leaves out your top-ups.
      </p>{/if}
    <p class="small">
      {#if review.unlucky}Good decision, bad result: {counted(review.unlucky, 'round')}.{/if}
      {#if review.lucky}Bad decision, good result: {counted(review.lucky, 'round')}.{/if}
      Only the mistakes are yours to change, and even perfect play promises no profit.
    </p>
    <div class="row">
      <button class="button" disabled={open} onclick={() => game.commit(restartReview(game.value).game)}>
        Start a new session
      </button>
      <span class="small muted">
        {open ? 'Finish the open round first.' : 'Your bankroll and history stay.'}
      </span>
    </div>
  {:else}
    <p class="muted">
      Play a few rounds, and this will split your result into the house edge, your mistakes and luck.
    </p>
  {/if}
</section>

<style>
  dl,
  dd {
    margin: 0;
  }

  dl {
    display: grid;
    gap: 0.6rem;
  }

  dl > div {
    display: grid;
    grid-template-columns: 1fr auto;
    column-gap: 1rem;
    font-weight: 700;
  }

  dd.small {
    grid-column: 1 / -1;
    font-weight: 400;
  }

  .total {
    padding-top: 0.6rem;
    border-top: 1px solid var(--line);
    font-size: 1.1rem;
  }
</style>
