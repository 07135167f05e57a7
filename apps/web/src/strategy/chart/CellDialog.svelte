<!-- All that is known about one cell. -->
<script lang="ts">
  import { type Cell, cellName, type Index, indexRule, reason, rowCells } from '@soft17/strategy';
  import ChartRow from '../../coaching/ChartRow.svelte';
  import ValueBars from '../../coaching/ValueBars.svelte';
  import Dialog from '../../shell/Dialog.svelte';
  import { capitalised, cents } from '../../words.ts';
  import type { Solved } from '../formulas.svelte.ts';
  import { drillLink, howOften, playsOf, spotIn } from './cells.ts';

  interface Props {
    solved: Solved;
    cell: Cell;
    /** What the cell said before the rules changed, as a sentence. */
    before?: string;
    indices: readonly Index[];
    onclose: () => void;
  }

  const { solved, cell, before, indices, onclose }: Props = $props();

  const { rules, formula } = $derived(solved);
  const { rule, why } = $derived(reason(rules, formula, spotIn(rules, cell)));
</script>

<Dialog title={cellName(cell.id)} {onclose}>
  <p><strong class="move" data-move={cell.plays[0]}>{capitalised(playsOf(cell))}</strong> {before}</p>
  <p>{why}</p>
  <ValueBars values={cell.values} />
  <p><b>{rule}.</b></p>
  <ChartRow {formula} cell={cell.id} />
  <p>It comes up {howOften(cell.frequency)}.</p>
  <div class="row">
    <a class="button primary" href={drillLink([cell])}>Drill this cell</a>
    <a class="button" href={drillLink(rowCells(formula, cell.kind, cell.row))}>Drill this row</a>
  </div>
  <h3>Exceptions by exact cards</h3>
  {#if cell.exceptions.length}
    <p class="small muted">These hands are better played another way. The gain is per $1 bet.</p>
    <ul class="small">
      {#each cell.exceptions as { cards, play, gain } (cards)}
        <li><b>{cards.replaceAll('T', '10').replaceAll(' ', ', ')}:</b> {play}, {cents(gain)}</li>
      {/each}
    </ul>
  {:else}
    <p class="muted">None: the chart is best for every such hand of two or three cards.</p>
  {/if}
  {#if indices.length}
    <h3>By the true count</h3>
    {#each indices as index (index)}<p>{indexRule(index)}.</p>{/each}
  {/if}
</Dialog>

<style>
  .move {
    display: inline-block;
    margin-right: 0.25rem;
    padding: 0.2rem 0.7rem;
    border-radius: var(--radius);
    background: var(--move);
    color: white;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(10rem, 1fr));
    gap: 0.2rem 0.5rem;
    margin: 0;
    padding: 0;
    list-style: none;
  }
</style>
