<!-- One cell, marked in its row of the chart. -->
<script lang="ts">
  import { type CellId, type Formula, placeOf, rowCells, rowName } from '@soft17/strategy';
  import { upcardSign } from './chart-words.ts';
  import MoveStrip from './MoveStrip.svelte';

  const { formula, cell: marked }: { formula: Formula; cell: CellId } = $props();

  const { kind, row } = $derived(placeOf(marked));
  const cells = $derived(rowCells(formula, kind, row));
</script>

<MoveStrip
  label="{rowName(kind, row)} against each dealer card"
  columns={cells.map(({ id, up, code, plays }) => ({
    heading: upcardSign(up),
    text: code,
    moves: plays,
    marked: id === marked,
  }))}
/>
