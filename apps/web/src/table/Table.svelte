<!-- The dealer and up to seven seats, with cards as large as the felt has room for. -->
<script lang="ts">
  import { summaryOf, type TableView } from '@soft17/round';
  import { formatMoney, formatNet, handOf, totalName } from '@soft17/rules';
  import type { Snippet } from 'svelte';
  import { capitalised } from '../words.ts';
  import Felt from './Felt.svelte';
  import { fitTable, handWidth } from './fit.ts';
  import Hand from './Hand.svelte';
  import PrintedRules from './PrintedRules.svelte';

  interface Props {
    view: TableView;
    note?: string;
    /** What each seat is called. A lone seat is "You". */
    names?: readonly string[];
    /** What lies under a seat, given its place. */
    chips?: Snippet<[number]>;
    /** What stands in the corners beside the dealer, where there is room. */
    trays?: Snippet;
  }

  const { view, note, names, chips, trays }: Props = $props();

  let width = $state(0);
  let height = $state(0);

  const dealer = $derived(view.faceDown ? [...view.dealer, undefined] : view.dealer);
  const { arrangement, tight, card, dealerCard, rows, footed } = $derived(
    fitTable(width, height, {
      dealer: dealer.length,
      seats: view.seats.map(({ hands }) => hands.map(({ cards }) => cards.length)),
      furnished: chips !== undefined,
    }),
  );
  /** Whether a result is its figure alone, because words would run into the next hand's. */
  const terse = $derived(handWidth(card, 2, arrangement) < 96);
  const several = $derived(view.seats.length > 1 || view.seats[0]?.hands.length > 1);

  function handName(seat: number, hand: number): string {
    const name = names?.[seat] ?? (view.seats.length > 1 ? `Seat ${seat + 1}` : 'You');
    return `${name === 'You' ? 'Your' : `${name}’s`} hand${view.seats[seat].hands.length > 1 ? ` ${hand + 1}` : ''}`;
  }

  /** Seats in one row follow the curve of the table's edge. */
  const rise = (seat: number) =>
    rows === 1 && arrangement === 'printed' ? -2.5 * (seat - (view.seats.length - 1) / 2) ** 2 : 0;
</script>

<Felt>
  <div class="cloth">
    <div
      class={['table', arrangement, { several, tight, footed, tiny: card < 36 }]}
      style:--card-width="{card}px"
      bind:clientWidth={width}
      bind:clientHeight={height}
    >
      {#if arrangement !== 'beside'}{@render trays?.()}{/if}
      <div
        class={['place', { empty: dealer.length === 0 }]}
        role="group"
        aria-label="Dealer’s hand"
        style:--card-width="{dealerCard}px"
      >
        <Hand cards={dealer} hole={view.rules.holeCard === 'none' ? undefined : 1} />
        <p class="label">Dealer{view.dealer.length > 1 ? `: ${totalName(handOf(view.dealer))}` : ''}</p>
      </div>
      {#if arrangement === 'printed'}<PrintedRules rules={view.rules} />{/if}
      <div class="seats">
        {#each view.seats as seat, at (at)}
          <div class="seat" style:translate="0 {rise(at)}px">
            <div class="hands">
              {#each seat.hands as hand, index (index)}
                {const active = $derived(view.turn?.seat === at && view.turn.hand === index)}
                <div
                  class={['place', { active, empty: hand.cards.length === 0 }]}
                  style:width="{handWidth(card, hand.cards.length, arrangement)}px"
                  role="group"
                  aria-label="{handName(at, index)}{active && several ? ', in play' : ''}"
                >
                  <Hand cards={hand.cards} />
                  <p class={['label', { hidden: hand.cards.length < 2 }]}>
                    {capitalised(totalName(summaryOf(seat, hand)))}
                  </p>
                  {#if hand.result}
                    {const { net, outcome } = $derived(hand.result)}
                    <p class={['label result', { won: net > 0, lost: net < 0 }]}>
                      {#if net && terse}{formatNet(net)}
                      {:else if net}{net > 0 ? 'Win' : 'Lose'} {formatMoney(Math.abs(net))}
                      {:else}{outcome === 'push' ? 'Push' : 'Returned'}{/if}
                    </p>
                  {/if}
                </div>
              {/each}
            </div>
            {@render chips?.(at)}
          </div>
        {/each}
      </div>
      {#if footed}<PrintedRules rules={view.rules} brief />{/if}
    </div>
    {#if note}<p class="note">{note}</p>{/if}
  </div>
</Felt>

<style>
  .cloth {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
    padding: 7px;
  }

  .table,
  .place,
  .seat {
    position: relative;
    display: flex;
    flex-direction: column;
    align-items: center;
  }

  .table {
    justify-content: space-evenly;
  }

  .footed {
    padding-bottom: 12px;
  }

  .beside,
  .seats,
  .hands {
    display: flex;
    flex-flow: row wrap;
    place-content: center space-evenly;
    align-items: start;
    gap: 8px;
  }

  .seats {
    width: 100%;
  }

  .beside .seats {
    display: contents;
  }

  .place {
    gap: 4px;
    max-width: 100%;
    border-radius: 6px;
  }

  .label {
    padding: 0 0.5em;
    border-radius: 1em;
    background: var(--felt-shade);
    font-size: clamp(12px, var(--card-width) * 0.2, 15px);
    line-height: 22px;
    white-space: nowrap;
  }

  .active .label {
    background: var(--gold);
    color: var(--card-black);
    font-weight: 700;
  }

  .several .active {
    background: color-mix(in srgb, var(--gold) 22%, transparent);
    box-shadow: 0 0 0 3px var(--gold);
  }

  .empty::before {
    content: '';
    position: absolute;
    width: var(--card-width);
    aspect-ratio: 1 / 1.4;
    border: 1px solid var(--gold);
    border-radius: 9% / 6.5%;
    opacity: 0.4;
  }

  .hidden {
    visibility: hidden;
  }

  .result {
    position: absolute;
    bottom: max(24px, var(--card-width) * 0.3);
    background: var(--card-black);
    box-shadow: 0 0 0 1px var(--card);
    color: white;
    font-weight: 700;
    line-height: 1.5;
  }

  .tight .place:not(.active) > .label:not(.result) {
    background: var(--felt-edge);
  }

  .tight .label {
    z-index: 1;
    margin-top: -19px;
    line-height: 17px;
  }

  .tight .result {
    bottom: 17px;
  }

  /* Two labels would hide such cards altogether, so the result takes the place of the total. */
  .tiny .result {
    bottom: 0;
  }

  .tiny .label:has(+ .result) {
    opacity: 0;
  }

  .won {
    background: var(--gold);
    box-shadow: 0 0 0 1px var(--card-black);
    color: var(--card-black);
  }

  .lost {
    background: var(--card-back);
  }

  .note {
    margin-top: 2px;
    color: var(--gold);
    font-size: 0.9rem;
    text-align: center;
  }
</style>
