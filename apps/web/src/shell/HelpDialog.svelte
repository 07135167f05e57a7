<script lang="ts">
  import type { Move } from '@soft17/rules';
  import { nameOfRules, settings } from '../settings.ts';
  import { HINT_KEY, MOVE_KEYS } from '../table/keys.ts';
  import { capitalised } from '../words.ts';
  import Dialog from './Dialog.svelte';
  import { basics, moves } from './how-to-play.ts';

  const { onclose }: { onclose: () => void } = $props();

  const { rules, shortcuts } = $derived(settings.value);
  const offered = $derived(Object.entries(moves(rules)) as [Move, string][]);
</script>

<Dialog title="How to play: {nameOfRules(rules)}" {onclose}>
  {#each basics(rules) as paragraph (paragraph)}<p>{paragraph}</p>{/each}
  <h3>Your moves</h3>
  <dl>
    {#each offered as [move, meaning] (move)}
      <dt data-move={move}>{capitalised(move)}</dt>
      <dd>{meaning}</dd>
    {/each}
  </dl>
  <h3>What the trainer teaches</h3>
  <p>
    Every hand has one move that does best in the long run. Soft17 works it out from these rules and shows
    what any other move costs. Best play makes your losses as small as they can be; it does not promise a
    profit.
  </p>
  {#if shortcuts}
    <h3>Keys</h3>
    <p class="row keys">
      {#each offered as [move] (move)}<span><kbd>{MOVE_KEYS[move].toUpperCase()}</kbd> {move}</span>{/each}
      {#if rules.insurance}<span><kbd>{MOVE_KEYS.decline.toUpperCase()}</kbd> decline</span>{/if}
      <span><kbd>{HINT_KEY.toUpperCase()}</kbd> hint</span>
      <span><kbd>Enter</kbd> next or deal</span>
      <span><kbd>?</kbd> this help</span>
    </p>
  {/if}
  <button class="button primary" onclick={onclose}>Got it</button>
</Dialog>

<style>
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: baseline;
    gap: 0.5rem 0.75rem;
    margin: 0;
  }

  dt {
    padding: 0.15rem 0.6rem;
    border-radius: 6px;
    background: var(--move);
    color: white;
    font-weight: 600;
    text-align: center;
  }

  dd {
    margin: 0;
  }

  .keys {
    gap: 0.5rem 1rem;
  }

  kbd {
    padding: 0.05rem 0.4rem;
    border: 1px solid var(--line);
    border-radius: 5px;
    background: var(--sunken);
    font: inherit;
    font-weight: 600;
  }
</style>
