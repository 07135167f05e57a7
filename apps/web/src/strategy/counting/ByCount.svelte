<!-- The player's edge at each true count. -->
<script lang="ts">
  import { formatCount, signedPercent } from '@soft17/rules';
  import { MARGIN, type SpreadSummary } from '@soft17/simulator';
  import { percent } from '../../words.ts';
  import { dollars } from '../figures.ts';

  const { rows, unit }: { rows: SpreadSummary['byCount']; unit: number } = $props();

  const RARE = 0.005;
</script>

<table class="small">
  <caption class="muted">Counts rarer than {percent(RARE, 1)} of rounds are played but not listed.</caption>
  <thead>
    <tr>
      {#each ['True count', 'Rounds', 'Bet', 'Your edge'] as heading (heading)}<th scope="col">
          {heading}
        </th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each rows.filter(({ share }) => share >= RARE) as row (row.trueCount)}
      <tr>
        <th scope="row">{formatCount(row.trueCount)}</th>
        <td>{percent(row.share, 1)}</td>
        <td>{dollars(row.bet * unit)}</td>
        <td>
          <b class={{ gain: row.ev > 0 }}>{signedPercent(row.ev, 2)}</b>
          <span class="muted">± {(100 * MARGIN * row.standardError).toFixed(2)}</span>
        </td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    border-collapse: collapse;
    text-align: right;
  }

  caption {
    padding-top: 0.4rem;
    caption-side: bottom;
    text-align: left;
  }

  tr {
    border-bottom: 1px solid var(--line);
  }

  th,
  td {
    padding: 0.2rem 0.25rem;
  }

  td {
    white-space: nowrap;
  }

  .gain {
    color: var(--good);
  }
</style>
