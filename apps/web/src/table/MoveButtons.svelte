<!-- The moves, with their keys. A move is on offer exactly when the statechart would take it. -->
<script lang="ts">
  import { moveEvent, type RoundSnapshot, whyNot } from '@soft17/round';
  import { type Move, PLAYS } from '@soft17/rules';
  import type { Snippet } from 'svelte';
  import { settings } from '../settings.ts';
  import { shortcut } from '../shortcut.ts';
  import { capitalised } from '../words.ts';
  import { MOVE_KEYS } from './keys.ts';

  interface Props {
    snapshot: RoundSnapshot;
    /** While locked, no move is taken and none is explained. */
    locked?: boolean;
    onmove: (move: Move) => void;
    /** Told why, when the user tries a move that is not allowed. */
    onrefused: (reason: string) => void;
    /** One more button, such as Hint, for the last place. */
    children?: Snippet;
  }

  const { snapshot, locked = false, onmove, onrefused, children }: Props = $props();

  const plays = $derived(
    PLAYS.filter((play) => play !== 'surrender' || snapshot.context.rules.surrender !== 'none'),
  );
  // The answers to insurance take the places of Hit and Stand, so that nothing moves.
  const moves: Move[] = $derived(
    snapshot.hasTag('needsInsurance') ? ['insure', 'decline', ...plays.slice(2)] : plays,
  );

  function attempt(move: Move | undefined) {
    if (!move || locked) return;
    const reason = whyNot(snapshot, moveEvent(move));
    if (reason) onrefused(`You cannot ${move} now. ${reason}`);
    else onmove(move);
  }

  function onkeydown(event: KeyboardEvent) {
    const key = shortcut(event);
    attempt((Object.keys(MOVE_KEYS) as Move[]).find((move) => MOVE_KEYS[move] === key));
  }
</script>

<svelte:window {onkeydown} />

<div class={['moves', { four: plays.length > 4 }]} role="group" aria-label="Moves">
  {#each moves as move, place (place)}
    {const reason = $derived(whyNot(snapshot, moveEvent(move)))}
    <button
      class={['button move', { refused: reason }]}
      data-move={move}
      data-key={settings.value.shortcuts ? MOVE_KEYS[move] : undefined}
      aria-keyshortcuts={settings.value.shortcuts ? MOVE_KEYS[move] : undefined}
      aria-label={capitalised(move)}
      aria-disabled={locked || reason !== undefined}
      title={reason}
      onclick={() => attempt(move)}
    >
      {capitalised(move)}
    </button>
  {/each}
  {@render children?.()}
</div>

<style>
  .moves {
    display: grid;
    grid-template-columns: repeat(12, minmax(0, 1fr));
    grid-template-rows: 3.5rem 3rem;
    gap: 0.45rem;
    user-select: none;
  }

  .moves > :global(*) {
    grid-column: span 4;
    padding: 0;
  }

  .four > :global(*) {
    grid-column: span 3;
    font-size: 0.92rem;
  }

  .four > [data-move='split'] {
    grid-column: span 2;
  }

  .four > [data-move='surrender'] {
    grid-column: span 4;
  }

  .moves > .move:nth-child(-n + 2) {
    grid-column: span 6;
    font-size: 1.15rem;
  }

  .moves > .move,
  .moves > .move:hover:not([aria-disabled='true']) {
    position: relative;
    border-color: transparent;
    background: var(--move);
    color: white;
  }

  /* A finger's hover lingers, and would light the last move on the next hand. */
  @media (hover: hover) {
    .move:hover:not([aria-disabled='true']) {
      filter: brightness(1.1);
    }
  }

  .move[aria-disabled='true'] {
    opacity: 0.6;
  }

  .moves > .refused {
    background: var(--sunken);
    color: var(--muted);
  }

  @media (hover: hover) and (pointer: fine) {
    .move[data-key]::after {
      content: attr(data-key);
      position: absolute;
      top: 0.15rem;
      right: 0.4rem;
      font-size: 0.65rem;
      text-transform: uppercase;
    }
  }

  @container (width >= 40rem) {
    .moves {
      grid-template: 3.5rem / none;
      grid-auto-columns: minmax(0, 1fr);
      grid-auto-flow: column;
    }

    .moves > :global(*),
    .moves > .move:nth-child(n) {
      grid-column: auto;
      font-size: 1.05rem;
    }
  }
</style>
