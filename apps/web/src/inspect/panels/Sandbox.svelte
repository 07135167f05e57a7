<script lang="ts">
  import { type Card, cardName, RANKS, SUITS } from '@soft17/rules';
  import { newSeed } from '../../seed.ts';
  import type { LiveRound } from '../../watched.svelte.ts';
  import { EXAMPLES } from '../model/examples.ts';
  import { randomCard } from '../model/sandbox.ts';
  import type { Session } from '../session.svelte.ts';
  import SandboxRules from './SandboxRules.svelte';

  const { session, live }: { session: Session; live?: LiveRound } = $props();

  const wanted = $derived(session.step.resting.hasTag('needsCard'));

  function give(card: Card) {
    if (wanted) session.send({ type: 'CARD', card });
    else
      session.say('The table is not waiting for a card. Step back to where one was dealt, or make a move.');
  }
</script>

<div class="ranks" role="group" aria-label="The next card">
  {#each RANKS as rank (rank)}
    <button
      class="button"
      aria-label={cardName(rank)}
      aria-disabled={!wanted}
      onclick={() => give(`${rank}${SUITS[session.step.sent % SUITS.length]}`)}
    >
      {rank === 'T' ? 10 : rank}
    </button>
  {/each}
  <button
    class="button"
    aria-label="Any card"
    title="Any card"
    aria-disabled={!wanted}
    onclick={() => give(randomCard(session.step.resting, newSeed()))}
  >
    ?
  </button>
</div>
<label class="field">
  Let me choose every card <input
    type="checkbox"
    bind:checked={session.choosesCards}
    onchange={() => session.dealOn()}
  />
</label>
<p class="muted small">
  A card or a move branches off from the step that is shown. Your real game never changes.
</p>

{#if live && !session.following}
  <button class="button" onclick={() => session.follow(live)}>Back to my round in free mode</button>
{/if}

<SandboxRules {session} />

<h2>Ready-made rounds</h2>
{#each EXAMPLES as example (example.name)}
  <button class="choice" onclick={() => session.watch(example)}>
    <strong>{example.name}</strong>
    <small class="muted">{example.about}</small>
  </button>
{/each}

<style>
  .ranks {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(var(--touch), 1fr));
    gap: 0.2rem;
  }

  .ranks .button {
    padding: 0;
  }

  h2 {
    font-size: 1rem;
  }
</style>
