<!-- One cell, marked in its row of the chart. -->
<script lang="ts">
  import { type CellId, type Formula, placeOf, rowCells, rowName } from '@soft17/strategy';
  import { upcardSign } from './chart-words.ts';

  const { formula, cell: marked }: { formula: Formula; cell: CellId } = $props();

  const { kind, row } = $derived(placeOf(marked));
  const cells = $derived(rowCells(formula, kind, row));
</script>

<table aria-label="{rowName(kind, row)} against each dealer card">
  <thead>
    <tr>
      {#each cells as { id, up } (id)}<th scope="col" class={{ marked: id === marked }}>
          {upcardSign(up)}
        </th>{/each}
    </tr>
  </thead>
  <tbody>
    <tr>
      {#each cells as { id, code, plays } (id)}
        <td data-move={plays[0]} class={{ marked: id === marked }} title={plays.join(', else ')}>
          <span aria-hidden="true">{code}</span><span class="visually-hidden">{plays.join(', else ')}</span>
        </td>
      {/each}
    </tr>
  </tbody>
</table>

<style>
  table {
    width: 100%;
    table-layout: fixed;
    border-spacing: 2px 0;
    font-size: 0.8rem;
    text-align: center;
  }

  th {
    padding: 0;
    color: var(--muted);
    font-weight: 400;
  }

  th.marked {
    color: var(--text);
    font-weight: 800;
  }

  td {
    position: relative;
    padding: 0.2rem 0;
    border-radius: 4px;
    background: var(--move-soft);
    font-weight: 600;
  }

  td.marked {
    background: var(--move);
    color: white;
    outline: 2px solid var(--text);
  }
</style>
