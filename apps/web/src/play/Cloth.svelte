<!-- The table as free mode furnishes it: names, chips and, in live play, the shoe that the cards fly from. -->
<script lang="ts">
  import { isUsers, seatName, type ShoeView } from '@soft17/coach';
  import { stakeOf, type TableView } from '@soft17/round';
  import type { Cents } from '@soft17/rules';
  import Table from '../table/Table.svelte';
  import Stake from './Stake.svelte';
  import Trays from './Trays.svelte';

  interface Props {
    view: TableView;
    shoe?: ShoeView;
    /** The bets being placed for the next round, which take the place of the last round's chips. */
    bets?: readonly Cents[];
    note?: string;
    /** Milliseconds that a card takes to arrive. */
    flight?: number;
  }

  const { view, shoe, bets, note, flight }: Props = $props();

  const names = $derived(view.seats.map((_, seat) => seatName(view.seats, seat)));

  /** Tells a card that is about to arrive where the shoe is. A split's second card comes from the seat instead. */
  function aim({ target, currentTarget }: AnimationEvent & { currentTarget: HTMLElement }) {
    const place = (target as Element).parentElement;
    const from = currentTarget.querySelector('.shoe')?.getBoundingClientRect();
    if (!from || !place?.matches('.dealt') || place.matches('.place + .place :first-child')) return;
    const to = place.getBoundingClientRect();
    place.style.setProperty('--dealt-from', `${from.x - to.x}px ${from.y - to.y}px`);
  }
</script>

<div class="furnished" style:--deal-time={flight && `${flight}ms`} onanimationstart={aim}>
  <Table {view} {names} {note}>
    {#snippet trays()}{#if shoe}<Trays {shoe} />{/if}{/snippet}
    {#snippet chips(at)}
      {const seat = $derived(view.seats[at])}
      <Stake
        name={names.length > 1 ? names[at] : undefined}
        own={isUsers(seat)}
        stake={bets?.[at] ?? seat.hands.reduce((sum, hand) => sum + stakeOf(seat, hand), 0)}
        insured={!bets && Boolean(seat.insurance?.stake)}
      />
    {/snippet}
  </Table>
</div>

<style>
  .furnished {
    height: 100%;
  }
</style>
