<!-- Chips, a typed amount and Deal. They take exactly the room of the moves, so the table never shifts. -->
<script lang="ts">
  import { selectOnFocus } from '../select-on-focus.ts';
  import Chip, { CHIPS } from './Chip.svelte';
  import type { Wager } from './wager.svelte.ts';

  const { wager, ondeal }: { wager: Wager; ondeal: () => void } = $props();

  function onkeydown(event: KeyboardEvent) {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    if (!event.repeat) ondeal();
  }
</script>

<div class="bets" role="group" aria-label="Betting">
  <div class="chips">
    {#each CHIPS as chip (chip.units)}
      <button class="chip" aria-label="Add ${chip.units}" onclick={() => wager.add(chip.units)}>
        <Chip {...chip} />
      </button>
    {/each}
    <button class="button quiet" onclick={() => (wager.text = '')}>Clear</button>
  </div>
  <div class="amount">
    {#if wager.own.length > 1}
      <select
        aria-label="Seat to place chips on"
        bind:value={() => (wager.own.includes(wager.seat) ? wager.seat : -1), (seat) => (wager.seat = seat)}
      >
        <option value={-1}>Each</option>
        {#each wager.own as seat (seat)}<option value={seat}>Seat {seat + 1}</option>{/each}
      </select>
    {/if}
    <label>
      <span class="muted" aria-hidden="true">$</span>
      <input
        aria-label="Bet"
        inputmode="numeric"
        autocomplete="off"
        enterkeyhint="go"
        maxlength="20"
        bind:value={wager.text}
        {onkeydown}
        {@attach selectOnFocus}
      />
    </label>
    <button class="button quiet" aria-disabled={wager.isRebet} onclick={() => wager.rebet()}>Rebet</button>
    <button class="button primary" onclick={ondeal}>Deal</button>
  </div>
</div>

<style>
  .bets {
    display: grid;
    grid-template: 3.5rem 3rem / minmax(0, 1fr);
    gap: 0.45rem;
  }

  .chips,
  .amount {
    display: flex;
    justify-content: space-between;
    gap: 0.3rem;
  }

  .chips {
    align-items: center;
    user-select: none;
  }

  .chip {
    flex: 0 1 3.25rem;
    min-width: var(--touch);
    border-radius: 50%;
    transition: translate 80ms;
  }

  .chip:active {
    translate: 0 2px;
  }

  .quiet {
    flex: 0 1 3.5rem;
    padding: 0;
  }

  .amount select {
    padding-inline: 0.3rem;
  }

  label span {
    position: absolute;
    left: 0.6rem;
  }

  label {
    position: relative;
    display: flex;
    flex: 1;
    align-items: center;
    min-width: 0;
  }

  label > input[aria-label] {
    flex: 1;
    padding-inline: 1.35rem 0.2rem;
    align-self: stretch;
    width: 0;
    font-size: 1.15rem;
    font-weight: 700;
  }

  .primary {
    flex: 0 0 31%;
    font-size: 1.15rem;
  }

  @container (width >= 40rem) {
    .bets {
      grid-template: 3.5rem / minmax(0, 20rem) minmax(20rem, 1fr);
      gap: 1rem;
    }
  }
</style>
