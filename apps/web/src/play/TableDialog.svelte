<!-- Who sits at the table, and how the coach and the dealer behave. -->
<script lang="ts">
  import {
    COMPUTER_PLACE,
    isUsers,
    MAX_BET,
    MIN_BET,
    type Place,
    reseat,
    STARTING_BANKROLL,
    topUp,
    USER_PLACE,
  } from '@soft17/coach';
  import { MAX_SEATS } from '@soft17/round';
  import { COUNT_CONVENTION, formatMoney } from '@soft17/rules';
  import { settings } from '../settings.ts';
  import Dialog from '../shell/Dialog.svelte';
  import Icon from '../shell/Icon.svelte';
  import { changePreferences, preferences } from './game.ts';
  import type { Visit } from './visit.svelte.ts';

  const { visit, onclose }: { visit: Visit; onclose: () => void } = $props();

  const { seats, bankroll } = $derived(visit.game);
  const sit = (places: readonly Place[]) => visit.change((game) => reseat(game, places));
  const isOnlyOwn = (seat: number) => isUsers(seats[seat]) && seats.filter(isUsers).length === 1;
  const full = $derived(seats.length === MAX_SEATS);
</script>

<Dialog title="Table" {onclose}>
  <div>
    <label class="field">
      Coach
      <select bind:value={() => preferences.value.coach, (coach) => changePreferences({ coach })}>
        <option value="comment">Comments after a move</option>
        <option value="warn">Warns before a mistake</option>
        <option value="off">Off</option>
      </select>
    </label>
    <label class="field">
      Dealing speed
      <select bind:value={() => preferences.value.speed, (speed) => changePreferences({ speed })}>
        <option value="slow">Slow</option>
        <option value="normal">Normal</option>
        <option value="fast">Fast</option>
      </select>
    </label>
    {#if settings.value.counting}
      <label class="field">
        The count
        <select bind:value={() => preferences.value.count, (count) => changePreferences({ count })}>
          <option value="show">Show it</option>
          <option value="hide">Hide it</option>
          <option value="ask">Ask me now and then</option>
        </select>
      </label>
      <p class="small muted">{COUNT_CONVENTION}</p>
    {/if}
  </div>
  <h3>Seats</h3>
  <p class="small muted">
    Seats play in order. Yours share your bankroll, so friends can pass the device. Computer players follow
    the formula with their own money. Each seat bets {formatMoney(MIN_BET)} to {formatMoney(MAX_BET)}.
  </p>
  {#if visit.open}<p>Seats can change once this round is over.</p>{/if}
  <fieldset class="stack" disabled={visit.open} aria-label="Seats">
    <ol>
      {#each seats as place, seat (seat)}
        <li class="row">
          <label class="field">
            <span>
              Seat {seat + 1}
              {#if place.ownFunds !== undefined}<small class="muted">
                  {formatMoney(place.ownFunds)}
                </small>{/if}
            </span>
            <select
              bind:value={
                () => isUsers(place), (own) => sit(seats.with(seat, own ? USER_PLACE : COMPUTER_PLACE))
              }
            >
              <option value={true}>You</option>
              <option value={false} disabled={isOnlyOwn(seat)}>Computer</option>
            </select>
          </label>
          <button
            class="button quiet"
            aria-label="Remove seat {seat + 1}"
            disabled={isOnlyOwn(seat)}
            onclick={() => sit(seats.toSpliced(seat, 1))}
          >
            <Icon name="close" />
          </button>
        </li>
      {/each}
    </ol>
    <div class="row">
      <button class="button" aria-disabled={full} onclick={() => full || sit([...seats, USER_PLACE])}>
        Add a hand
      </button>
      <button class="button" aria-disabled={full} onclick={() => full || sit([...seats, COMPUTER_PLACE])}>
        Add a computer
      </button>
      {#if bankroll < STARTING_BANKROLL}
        <button class="button" onclick={() => visit.change((game) => topUp(game, Date.now()))}>
          Top up to {formatMoney(STARTING_BANKROLL)}
        </button>
      {/if}
    </div>
  </fieldset>
</Dialog>

<style>
  fieldset,
  ol {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }

  .field {
    flex: 1;
    margin-bottom: 0.25rem;
  }
</style>
