<!-- The chart with its changes and indices. It is also the whole of the printed page. -->
<script lang="ts">
  import { describeRule, formatCount, RULE_FIELDS, type Rules } from '@soft17/rules';
  import { type Cell, cellById, type CellId, type Indices } from '@soft17/strategy';
  import ChartGrid, { type CellLook } from '../../coaching/ChartGrid.svelte';
  import { download } from '../../download.ts';
  import { changeSettings, nameOfRules, settings } from '../../settings.ts';

  import { deviationOf, FIRST_INDICES } from '../counting/deviation.ts';
  import { edgeLine } from '../figures.ts';
  import type { Solved } from '../formulas.svelte.ts';
  import { applies } from '../rules/change.ts';
  import CellDialog from './CellDialog.svelte';
  import { drillLink, playsOf } from './cells.ts';
  import { chartCsv, csvFileName } from './csv.ts';
  import Key from './Key.svelte';

  interface Props {
    solved: Solved;
    /** The rules that `changes` are from. */
    start: Rules;
    changes: ReadonlyMap<CellId, Cell>;
    indices?: Indices;
  }

  const { solved, start, changes, indices }: Props = $props();

  const { rules, formula } = $derived(solved);
  const name = $derived(nameOfRules(rules));

  let open = $state<CellId>();
  /** How many indices to show, the most valuable first. */
  let layer = $state(0);

  const layered = $derived(indices?.list.slice(0, layer) ?? []);

  const saveCsv = () => download(csvFileName(name), 'text/csv', chartCsv(name, rules, formula));

  function look(cell: Cell): CellLook {
    const was = changes.get(cell.id);
    const notes = layered.filter((index) => index.cell === cell.id).map((index) => deviationOf(index, cell));
    return {
      text: cell.code,
      move: cell.plays[0],
      outlined: was !== undefined,
      notes,
      label: [playsOf(cell), was && `changed from ${playsOf(was)}`, ...notes.map(({ words }) => words)]
        .filter(Boolean)
        .join('; '),
    };
  }
</script>

<section class={['panel', { layered: layered.length }]} aria-labelledby="chart-title">
  <div class="row">
    <h2 id="chart-title">{name}</h2>
    {#if changes.size}
      <div class="row screen">
        <a class="button" href={drillLink([...changes.values()], 'changes')}>Drill the changes</a>
        <button
          class="button"
          title="Back to {nameOfRules(start)}"
          onclick={() => changeSettings({ rules: start })}
        >
          Undo
        </button>
      </div>
    {/if}
    {#if settings.value.counting}
      <select class="screen" aria-label="Count indices" bind:value={layer}>
        <option value={0}>No indices</option>
        <option value={FIRST_INDICES}>Best {FIRST_INDICES} indices</option>
        <option value={Infinity}>All indices</option>
      </select>
    {/if}
    <div class="row screen">
      <button class="button" onclick={() => print()}>Print</button>
      <button class="button" onclick={saveCsv}>Save CSV</button>
    </div>
  </div>
  <p class="paper small">
    <b>{edgeLine(formula.formulaEv)}.</b>
    {RULE_FIELDS.filter((field) => applies(rules, field))
      .map((field) => describeRule(field, rules[field]))
      .join('. ')}.
  </p>
  <Key {formula} changedFrom={changes.size ? nameOfRules(start) : undefined} />
  {#if layer}
    <p class="small">
      {#if !indices}
        Working out the indices…
      {:else}
        “S≥4” is stand at a true count of +4 or above, and “H&lt;0” is hit below 0. A small letter is for the
        “else”.
        {#if indices.insurance !== null}Take insurance at {formatCount(indices.insurance)} or above.{/if}
      {/if}
    </p>
  {/if}
  <ChartGrid {formula} {look} onpick={(cell) => (open = cell.id)} />
  <p class="small muted footnote">
    <span class="screen">Pick any cell to see why.</span>
    “Else” is for when the first move is not allowed, as with three cards. Play a pair that you cannot split by
    its total.{rules.insurance && !layered.length ? ' Never take insurance.' : ''}
  </p>
</section>

{#if open}
  {const was = $derived(changes.get(open))}
  <CellDialog
    {solved}
    cell={cellById(formula, open)}
    before={was && `Changed from “${playsOf(was)}” in ${nameOfRules(start)}.`}
    indices={indices?.list.filter(({ cell }) => cell === open) ?? []}
    onclose={() => (open = undefined)}
  />
{/if}

<style>
  section {
    --table-width: 17rem;
    gap: 0.5rem;
    padding-top: 0.75rem;
  }

  .layered {
    --table-width: 21rem;
    --cell-height: 2.1rem;
  }

  /* These tables are narrower than elsewhere, and a wide font must still fit their cells. */
  section :global(tbody) {
    font-size: 0.76rem;
  }

  /* An index shrinks to its cell: cut short, it would read as another count. */
  .layered :global {
    td > button {
      container-type: inline-size;
    }

    td > button > small {
      font-size: min(0.62rem, 33cqw);
      font-weight: 500;
    }

    td > button > small.long {
      font-size: min(0.62rem, 27cqw);
    }
  }

  h2 {
    flex: 1 1 6rem;
    overflow-wrap: anywhere;
  }

  @container page (width < 30rem) {
    section {
      padding-inline: 0.5rem;
    }
  }

  /* With the key underneath, the whole chart fits a laptop's screen. */
  @container page (width >= 60rem) {
    section > :global(ul),
    .footnote {
      order: 1;
    }
  }

  @media screen {
    .paper {
      display: none;
    }
  }

  @media print {
    section {
      padding: 0;
      border: 0;
    }

    .layered {
      --cell-height: 1.45rem;
      zoom: 0.88;
    }

    .screen {
      display: none;
    }

    section :global(button) {
      box-shadow: none !important;
    }
  }

  @page {
    margin: 12mm;
  }
</style>
