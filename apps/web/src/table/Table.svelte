<!-- The dealer and one seat. When the felt is low they sit side by side. -->
<script lang="ts">
  import { summaryOf, type TableView } from '@soft17/round';
  import { formatNet, handOf, totalName } from '@soft17/rules';
  import { capitalised } from '../words.ts';
  import Felt from './Felt.svelte';
  import Hand from './Hand.svelte';
  import PrintedRules from './PrintedRules.svelte';

  const { view, note }: { view: TableView; note?: string } = $props();

  const seat = $derived(view.seats[0]);
</script>

<Felt>
  <div class="table">
    <div class="place" role="group" aria-label="Dealer’s hand">
      <Hand cards={view.faceDown ? [...view.dealer, undefined] : view.dealer} />
      <p class="label">Dealer{view.dealer.length > 1 ? `: ${totalName(handOf(view.dealer))}` : ''}</p>
    </div>
    <div class="print"><PrintedRules rules={view.rules} /></div>
    <div class="seat" style:--hands={seat.hands.length}>
      {#each seat.hands as hand, index (index)}
        {const resting = $derived(view.turn && view.turn.hand !== index)}
        <div
          class={['place', { resting }]}
          role="group"
          aria-label={seat.hands.length > 1 ? `Your hand ${index + 1}` : 'Your hand'}
        >
          <Hand cards={hand.cards} />
          <p class={['label', { active: view.turn && !resting, hidden: hand.cards.length < 2 }]}>
            {capitalised(totalName(summaryOf(seat, hand)))}{hand.result
              ? ` · ${formatNet(hand.result.net)}`
              : ''}
          </p>
        </div>
      {/each}
    </div>
    {#if note}<p class="note">{note}</p>{/if}
  </div>
</Felt>

<style>
  .table {
    --size: min(20.5cqh, 30cqw, 8rem);
    --card-width: calc(var(--size) * 0.85);
    display: flex;
    flex-direction: column;
    justify-content: space-evenly;
    height: 100%;
    padding: 0.4rem;
  }

  .seat {
    --card-width: min(var(--size), 62cqw / var(--hands) * 1.15);
    display: flex;
    align-items: end;
    justify-content: center;
    gap: 3cqw;
    min-width: 0;
  }

  .place {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 0.35rem;
    min-width: 0;
  }

  .resting {
    --card-width: calc(var(--size) * 0.5);
    flex-shrink: 0;
  }

  .seat:has(.resting) {
    --card-width: var(--size);
  }

  .label {
    padding: 0.05rem 0.65rem;
    border-radius: 1rem;
    background: var(--felt-shade);
    font-size: 0.85rem;
    white-space: nowrap;
  }

  .active {
    background: var(--gold);
    color: var(--card-black);
    font-size: 1rem;
    font-weight: 700;
  }

  .hidden {
    visibility: hidden;
  }

  .note {
    color: var(--gold);
    font-size: 0.9rem;
    text-align: center;
  }

  @container felt (height < 23rem) {
    .table {
      --size: min(40cqh, 22cqw);
      flex-flow: row wrap;
      place-content: center space-evenly;
      align-items: end;
      gap: 0.2rem 0;
    }

    .table > .place {
      max-width: 36%;
    }

    .seat {
      max-width: 62%;
    }

    .print {
      display: none;
    }

    .note {
      width: 100%;
    }
  }
</style>
