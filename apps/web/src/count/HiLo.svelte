<!-- Hi-Lo for someone who has never counted. -->
<script lang="ts">
  import {
    type Card,
    COUNT_CONVENTION,
    DECK_SIZE,
    describeRule,
    RANKS,
    type Rules,
    SUITS,
    trueCount,
  } from '@soft17/rules';
  import { indexRule } from '@soft17/strategy';
  import { linkTo } from '../link.ts';
  import Felt from '../table/Felt.svelte';
  import { DRILL_TITLES } from '../train/plan.ts';
  import { indicesFor } from './indices.ts';
  import Tagged from './Tagged.svelte';
  import { division } from './tray-words.ts';

  const { rules, onchoose }: { rules: Rules; onchoose: () => void } = $props();

  const CARDS = [...RANKS.slice(1), RANKS[0]].map((rank, at): Card => `${rank}${SUITS[at % SUITS.length]}`);
  const example = { running: 7, decksLeft: 2.5, count: trueCount(7, 2.5 * DECK_SIZE) };
</script>

{#snippet practise(drill: 'running' | 'true' | 'indices')}
  <div class="row">
    <a class={['button', { primary: drill === 'running' }]} href={linkTo('train', { drill })}>
      Practise {drill === 'indices' ? '' : 'the'}
      {DRILL_TITLES[drill].toLowerCase()}
    </a>
  </div>
{/snippet}

<div class="page">
  <section class="panel">
    <h1>{DRILL_TITLES.hilo}</h1>
    <p>
      Tens and aces help you: they make your blackjacks, and tens bust the dealer. Small cards help the
      dealer. Hi-Lo keeps track of which have gone, in one number.
    </p>
    {#if !rules.penetration}
      <p>
        <b>{describeRule('penetration', 0)}, this table cannot be counted.</b> The drills deal its shoe half way.
      </p>
    {/if}
    <h2>1. Keep a running count</h2>
    <p>Start from 0 at the shuffle, and add this for every card that you see, whoever holds it:</p>
    <div class="cloth"><Felt><div class="tags"><Tagged cards={CARDS} /></div></Felt></div>
    <p>A high count means that the small cards have gone, and that the rest of the shoe is better for you.</p>
    {@render practise('running')}
  </section>
  <section class="panel">
    <h2>2. Turn it into a true count</h2>
    <p>
      The same running count means more with fewer cards left. Judge from the discard tray how many decks are
      left, and divide: {division(example)}
    </p>
    {@render practise('true')}
  </section>
  <section class="panel">
    <h2>3. Know when it changes your move</h2>
    <p>An index is the true count at which the best move changes. These are worth most at your table:</p>
    {#await indicesFor(rules)}
      <p class="muted">Working them out…</p>
    {:then { list }}
      <ul>
        {#each list.slice(0, 3) as index (index)}<li>{indexRule(index)}.</li>{/each}
      </ul>
    {:catch error}
      <p class="error">{(error as Error).message}</p>
    {/await}
    {@render practise('indices')}
  </section>
  <section class="panel">
    <h2>How Soft17 counts</h2>
    <p>{COUNT_CONVENTION}</p>
    <p class="muted">
      Most of what counting gains comes from betting more at high counts. The gain is small beside the swings,
      and at some tables there is none. The <a href={linkTo('strategy')}>strategy page</a> simulates yours.
    </p>
    <div class="row"><button class="button" onclick={onchoose}>Other drills</button></div>
  </section>
</div>

<style>
  .page {
    max-width: 42rem;
  }

  .cloth {
    height: 14.5rem;
  }

  .tags {
    --card-width: min(2.9rem, 13cqw);
    --card-step: 1.08;
    display: grid;
    height: 100%;
    place-items: center;
  }

  ul {
    margin: 0;
    padding-left: 1.2rem;
  }
</style>
