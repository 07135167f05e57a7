<!-- What each legal move wins or loses on average, best first. -->
<script lang="ts">
  import type { MoveValues } from '@soft17/coach';
  import { formatCount, type Move } from '@soft17/rules';
  import { capitalised, signedCents } from '../words.ts';
  import { placesFor } from './places.ts';

  interface Props {
    values: MoveValues;
    /** The two moves whose difference is stated beside the bars. */
    compared?: readonly (Move | undefined)[];
    chosen?: Move;
    trueCount?: number;
  }

  const { values, compared, chosen, trueCount }: Props = $props();

  const rows = $derived((Object.entries(values) as [Move, number][]).sort((a, b) => b[1] - a[1]));
  const low = $derived(Math.min(0, ...rows.map(([, value]) => value)));
  const span = $derived(Math.max(0, ...rows.map(([, value]) => value)) - low || 1);
  const places = $derived(placesFor(values, compared));
</script>

<table>
  <caption class="muted">
    Average result per $1 bet{trueCount === undefined
      ? ''
      : `, in a typical shoe at ${formatCount(trueCount)}`}
  </caption>
  <tbody>
    {#each rows as [move, value] (move)}
      <tr data-move={move}>
        <th scope="row">
          {capitalised(move)}{#if move === chosen}<span class="muted">&nbsp;(you)</span>{/if}
        </th>
        <td class="track">
          <div style:--zero="{(-100 * low) / span}%">
            <i
              style:left="{(100 * (Math.min(0, value) - low)) / span}%"
              style:width="{(100 * Math.abs(value)) / span}%"
            ></i>
          </div>
        </td>
        <td>{signedCents(value, places)}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-spacing: 0;
    font-size: 0.85rem;
    line-height: 1.3;
    white-space: nowrap;
  }

  caption {
    font-size: 0.78rem;
    text-align: left;
  }

  th,
  td {
    padding: 0;
  }

  th {
    font-weight: 600;
    text-align: left;
  }

  th span {
    font-weight: 400;
  }

  td {
    text-align: right;
  }

  .track {
    width: 100%;
    padding: 0 0.6rem;
  }

  .track div {
    position: relative;
    height: 1.1rem;
  }

  .track div::after {
    content: '';
    position: absolute;
    inset: 0 auto 0 var(--zero);
    border-left: 1px solid var(--muted);
  }

  i {
    position: absolute;
    inset-block: 0.2rem;
    border-radius: 2px;
    background: var(--move);
    print-color-adjust: exact;
  }
</style>
