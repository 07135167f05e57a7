<!-- The chart with its changes and indices. It is also the whole of the printed page. -->
<script lang="ts">
  import { describeRule, formatCount, RULE_FIELDS, type Rules } from '@soft17/rules';
  import { type Cell, cellById, type CellId, type Indices } from '@soft17/strategy';
  import ChartGrid, { type CellLook } from '../../coaching/ChartGrid.svelte';
  import { download } from '../../download.ts';
  import { changeSettings, nameOfRules, settings } from '../../settings.ts';
  import { counted } from '../../words.ts';
  import { deviationOf, FIRST_INDICES } from '../counting/deviation.ts';
  import { edgeLine } from '../figures.ts';
  import type { Solved } from '../formulas.svelte.ts';
  import { applies } from '../rules/change.ts';
  import CellDialog from './CellDialog.svelte';
  import { drillLink, legendOf, playsOf } from './cells.ts';
  import { chartCsv, csvFileName } from './csv.ts';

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

  function look(cell: Cell): CellLook {
    const was = changes.get(cell.id);
    const index = layered.find((index) => index.cell === cell.id);
    const deviation = index && deviationOf(index, cell);
    return {
      text: cell.code,
      move: cell.plays[0],
      outlined: was !== undefined,
      note: deviation && { text: deviation.sign, move: deviation.move },
      label: [playsOf(cell), was && `changed from ${playsOf(was)}`, deviation?.words]
        .filter(Boolean)
        .join('; '),
    };
  }
</script>

<section class={['panel', { layered: layered.length }]} aria-labelledby="chart-title">
  <div class="row">
    <h2 id="chart-title">{name}</h2>
    <div class="row screen">
      <button class="button" onclick={() => print()}>Print</button>
      <button
        class="button"
        onclick={() => download(csvFileName(name), 'text/csv', chartCsv(name, rules, formula))}
      >
        Save CSV
      </button>
    </div>
  </div>
  <p class="paper small">
    <b>{edgeLine(formula.formulaEv)}.</b>
    {RULE_FIELDS.filter((field) => applies(rules, field))
      .map((field) => describeRule(field, rules[field]))
      .join('. ')}.
  </p>
  {#if settings.value.counting}
    <label class="row screen">
      Count indices
      <select bind:value={layer}>
        <option value={0}>Hidden</option>
        <option value={FIRST_INDICES}>The best {FIRST_INDICES}</option>
        <option value={Infinity}>All</option>
      </select>
      {#if layer && !indices}<span class="small muted">Working them out…</span>{/if}
    </label>
  {/if}
  <ul class="row small" aria-label="Key">
    {#each legendOf(formula) as cell (cell.code)}
      <li><i data-move={cell.plays[0]}>{cell.code}</i> {playsOf(cell)}</li>
    {/each}
  </ul>
  {#if layered.length}
    <p class="small">
      “S≥4” is stand at a true count of +4 or above; “H&lt;0” is hit below 0.
      {#if layered.some(({ cell }) => cell === 'insurance')}
        Take insurance at {formatCount(indices?.insurance ?? 0)} or above.
      {/if}
    </p>
  {/if}
  <ChartGrid {formula} {look} onpick={(cell) => (open = cell.id)} />
  <p class="small muted">
    <span class="screen">Pick any cell to see why.</span>
    “Else” is for when the first move is not allowed, as with three cards. Play a pair that you cannot split by
    its total.{rules.insurance && !layered.length ? ' Never take insurance.' : ''}
  </p>
  {#if changes.size}
    <div class="row screen changes">
      <p class="small">
        <i class="outlined" aria-hidden="true"></i>
        {counted(changes.size, 'cell')} changed from {nameOfRules(start)}
      </p>
      <a class="button" href={drillLink([...changes.values()])}>Drill the changes</a>
      <button class="button" onclick={() => changeSettings({ rules: start })}>Undo</button>
    </div>
  {/if}
</section>

{#if open}
  {const was = $derived(changes.get(open))}
  <CellDialog
    {solved}
    cell={cellById(formula, open)}
    before={was && `At ${nameOfRules(start)}: ${playsOf(was)}.`}
    indices={indices?.list.filter(({ cell }) => cell === open) ?? []}
    onclose={() => (open = undefined)}
  />
{/if}

<style>
  section {
    --table-width: 17rem;
  }

  .layered {
    --cell-height: 2.1rem;
  }

  h2 {
    flex: 1 1 6rem;
    overflow-wrap: anywhere;
  }

  ul {
    gap: 0.3rem 0.9rem;
    margin: 0;
    padding: 0;
  }

  li,
  .changes p {
    display: flex;
    align-items: center;
    gap: 0.3rem;
  }

  i {
    flex: none;
    width: 1.6rem;
    height: 1.3rem;
    border-radius: 4px;
    background: var(--move-soft);
    font-style: normal;
    font-weight: 600;
    line-height: 1.3rem;
    text-align: center;
    print-color-adjust: exact;
  }

  .outlined {
    box-shadow: inset 0 0 0 2px var(--text);
  }

  @media screen {
    .paper {
      display: none;
    }
  }

  @media print {
    section {
      gap: 0.5rem;
      padding: 0;
      border: 0;
    }

    .screen {
      display: none;
    }
  }
</style>
