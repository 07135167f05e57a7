<!-- The whole chart as three tables of buttons. Each table is one tab stop; the arrow keys move within it. -->
<script lang="ts" module>
  export interface CellLook {
    /** What the cell shows. */
    readonly text: string;
    /** What a screen reader hears after the cell's name. */
    readonly label: string;
    /** Sets `--move` and `--move-soft`, which is the background unless `background` is given. */
    readonly move?: string;
    readonly background?: string;
    /** A small sign in the corner. */
    readonly mark?: string;
    /** Strips under the text, each in a move's colour. */
    readonly notes?: readonly { readonly text: string; readonly move: string }[];
    readonly outlined?: boolean;
    /** Makes the cell a toggle. */
    readonly pressed?: boolean;
  }
</script>

<script lang="ts">
  import {
    type Cell,
    cellName,
    CHART_ROWS,
    type Formula,
    rowCells,
    type RowKind,
    UPCARDS,
  } from '@soft17/strategy';
  import { upcardSign } from './chart-words.ts';

  interface Props {
    formula: Formula;
    look: (cell: Cell) => CellLook;
    onpick: (cell: Cell) => void;
  }

  const { formula, look, onpick }: Props = $props();

  const TITLES: Record<RowKind, string> = { hard: 'Hard totals', soft: 'Soft totals', pair: 'Pairs' };
  const STEPS: Partial<Record<string, number>> = {
    ArrowLeft: -1,
    ArrowRight: 1,
    ArrowUp: -UPCARDS.length,
    ArrowDown: UPCARDS.length,
  };

  /** Each table's tab stop, counting cells row by row. */
  const stops = $state({ hard: 0, soft: 0, pair: 0 });

  function move(event: KeyboardEvent & { currentTarget: HTMLElement }, kind: RowKind, from: number) {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const target = event.currentTarget.closest('table')?.querySelectorAll('button')[from + step];
    target?.focus();
    if (target) stops[kind] = from + step;
  }
</script>

<div class="chart">
  {#each Object.keys(TITLES) as RowKind[] as kind (kind)}
    <table>
      <caption><strong>{TITLES[kind]}</strong> <span class="muted">against the dealer’s card</span></caption>
      <thead>
        <tr>
          <th scope="col" class="hand"><span class="visually-hidden">Your hand</span></th>
          {#each UPCARDS as up (up)}<th scope="col">{upcardSign(up)}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each CHART_ROWS.filter((row) => row.kind === kind) as { row }, rowIndex (row)}
          <tr>
            <th scope="row">{kind === 'pair' ? `${upcardSign(row)},${upcardSign(row)}` : row}</th>
            {#each rowCells(formula, kind, row) as cell, column (cell.id)}
              {const index = $derived(rowIndex * UPCARDS.length + column)}
              {const shown = $derived(look(cell))}
              <td>
                <button
                  data-move={shown.move}
                  data-mark={shown.mark}
                  class={{ outlined: shown.outlined }}
                  style:background={shown.background}
                  aria-label="{cellName(cell.id)}: {shown.label}"
                  aria-pressed={shown.pressed}
                  tabindex={stops[kind] === index ? 0 : -1}
                  onclick={() => onpick(cell)}
                  onkeydown={(event) => move(event, kind, index)}
                >
                  {shown.text}
                  {#each shown.notes as { text, move }, at (at)}<small
                      class={{ long: text.length > 4 }}
                      data-move={move}
                    >
                      {text}
                    </small>{/each}
                </button>
              </td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  {/each}
</div>

<style>
  .chart {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(var(--table-width, 19rem), 100%), 1fr));
    grid-template-rows: auto 1fr;
    align-items: start;
    gap: 0 1rem;
  }

  /* In two columns, the pairs go under the soft totals. */
  table:first-child {
    grid-row: span 2;
  }

  table {
    width: 100%;
    /* Any height lets the buttons fill their row. */
    height: 1px;
    margin-bottom: 0.5rem;
    table-layout: fixed;
    border-spacing: 1px;
    font-size: 0.82rem;
  }

  caption {
    padding-bottom: 0.2rem;
    font-size: 0.9rem;
    text-align: left;
  }

  th,
  td {
    position: relative;
    padding: 0;
    font-weight: 600;
  }

  /* The dealer's cards stay in sight while a long table scrolls by. */
  thead {
    position: sticky;
    top: var(--chart-top, 0);
    z-index: 1;
    background: var(--surface);
  }

  .hand {
    /* Room for “10,10”. */
    width: 4.7ch;
  }

  button {
    position: relative;
    display: block;
    width: 100%;
    height: 100%;
    min-height: var(--cell-height, 1.65rem);
    border-radius: 4px;
    background: var(--move-soft, var(--sunken));
    font-weight: 600;
    print-color-adjust: exact;
  }

  button:focus-visible {
    z-index: 1;
  }

  .outlined {
    box-shadow: inset 0 0 0 2px var(--text);
  }

  small {
    display: block;
    border-radius: 3px;
    background: var(--move);
    color: white;
    font-size: 0.62rem;
    letter-spacing: -0.02em;
    line-height: 1.35;
    white-space: nowrap;
  }

  .long {
    font-size: 0.52rem;
    line-height: 1.6;
  }

  [aria-pressed='true'] {
    background: var(--move);
    color: white;
    box-shadow: inset 0 0 0 2px var(--text);
  }

  [data-mark]::after {
    content: attr(data-mark);
    position: absolute;
    top: 0;
    right: 2px;
    font-size: 0.6rem;
    line-height: 1.1;
  }

  @media print {
    table {
      border-spacing: 2px;
    }
  }

  @media screen and (pointer: coarse) {
    button {
      min-height: var(--touch);
    }
  }
</style>
