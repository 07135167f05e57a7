<!-- One line of the history. A round opens its replay. -->
<script lang="ts">
  import { costOfMarks, fortuneOf, type HistoryEntry, isUsers, type Round, roundOf } from '@soft17/coach';
  import { summaryOf } from '@soft17/round';
  import { formatMoney, formatNet, handOf, InputError, totalName } from '@soft17/rules';
  import { capitalised, counted } from '../../words.ts';
  import { FORTUNES } from '../wording.ts';
  import Replay from './Replay.svelte';

  const { entry }: { entry: HistoryEntry } = $props();

  let replaying = $state(false);

  const dates = new Intl.DateTimeFormat('en', {
    month: 'short',
    day: 'numeric',
    hour: 'numeric',
    minute: 'numeric',
  });

  /** An imported round is not played until now, and the statechart may refuse it. */
  const round = $derived.by(() => {
    try {
      const played = entry.round && roundOf(entry.round.record);
      return played?.snapshot.status === 'done' ? played : undefined;
    } catch (error) {
      if (error instanceof InputError) return undefined;
      throw error;
    }
  });

  function showdown({ snapshot: { context } }: Round): string {
    const hands = context.seats
      .filter(isUsers)
      .flatMap((seat) =>
        seat.hands.map((hand) => (hand.surrendered ? 'surrendered' : totalName(summaryOf(seat, hand)))),
      );
    return capitalised(`${hands.join(', ')} against ${totalName(handOf(context.dealer))}`);
  }
</script>

{#snippet line(title: string, detail: string)}
  <span>{title}</span>
  <b>{formatNet(entry.net)}</b>
  <small class="muted">{detail}</small>
{/snippet}

{#if entry.round && round}
  {const { number, marks } = $derived(entry.round)}
  {const wrong = $derived(marks.filter(({ cost }) => cost > 0).length)}
  {const fortune = $derived(fortuneOf(entry.net, marks))}
  <button class="choice" onclick={() => (replaying = true)}>
    {@render line(showdown(round), `Round ${number.toLocaleString('en-US')} · ${dates.format(entry.at)}`)}
    {#if wrong || fortune}
      <small class={wrong ? 'error' : 'right'}>
        {#if wrong}{counted(wrong, 'mistake')}, costing {formatMoney(costOfMarks(marks))} on average.{/if}
        {fortune ? FORTUNES[fortune] : ''}
      </small>
    {/if}
  </button>
  {#if replaying}<Replay {round} {...entry.round} onclose={() => (replaying = false)} />{/if}
{:else}
  <div class="choice">
    {@render line(entry.round ? 'A round that cannot be replayed' : 'Top-up', dates.format(entry.at))}
  </div>
{/if}

<style>
  .choice {
    grid-template-columns: minmax(0, 1fr) auto;
    column-gap: 1rem;
    width: 100%;
  }

  small {
    grid-column: 1 / -1;
  }

  .right {
    color: var(--good);
  }
</style>
