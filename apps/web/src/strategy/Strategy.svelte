<!-- The rules beside, or on a phone a tab away from, everything that follows from them. -->
<script lang="ts">
  import { param } from '../link.ts';
  import { route } from '../route.svelte.ts';
  import { settings } from '../settings.ts';
  import Failure from '../shell/Failure.svelte';
  import { changesFrom } from './chart/cells.ts';
  import Chart from './chart/Chart.svelte';
  import IndexList from './counting/IndexList.svelte';
  import { TableIndices } from './counting/table-indices.svelte.ts';
  import WorthIt from './counting/WorthIt.svelte';
  import EdgeBar from './EdgeBar.svelte';
  import { formulaOf, Formulas } from './formulas.svelte.ts';
  import Calculator from './hand/Calculator.svelte';
  import RulesEditor from './rules/RulesEditor.svelte';
  import SharedTable from './rules/SharedTable.svelte';
  import Evening from './simulate/Evening.svelte';
  import LongRun from './simulate/LongRun.svelte';
  import { status } from './status.svelte.ts';
  import Views from './Views.svelte';

  const VIEWS = ['rules', 'chart', 'hand', 'simulate', 'counting'] as const;

  /** From this width, in pixels, the rules stand beside the other views. */
  const WIDE = 960;

  let width = $state(innerWidth);
  let barHeight = $state(0);
  let start = $state.raw(settings.value.rules);

  const counting = $derived(settings.value.counting);

  const formulas = new Formulas(
    () => settings.value.rules,
    () => start,
  );
  const { solved } = $derived(formulas);
  const counts = new TableIndices(() => (counting ? solved?.rules : undefined));
  const changes = $derived(solved && changesFrom(formulaOf(start) ?? solved.formula, solved.formula));

  const stale = $derived(solved && !formulaOf(settings.value.rules));
  const wide = $derived(width >= WIDE);
  const views = $derived(
    VIEWS.filter((view) => (view !== 'rules' || !wide) && (view !== 'counting' || counting)),
  );
  const view = $derived(views.find((view) => view === param(route.query, 'view')) ?? 'chart');

  function scrollToTop(page: HTMLElement) {
    if (view) page.parentElement?.scrollTo(0, 0);
  }
</script>

{#if formulas.failure ?? counts.failure}
  <Failure error={formulas.failure ?? counts.failure} />
{:else}
  <div
    class={['strategy', { wide, stale }]}
    style:--bar-height="{barHeight}px"
    bind:clientWidth={width}
    {@attach scrollToTop}
  >
    <h1 class="visually-hidden">Strategy</h1>
    <p class="visually-hidden" role="status">{status.text}</p>
    <div class="bar" bind:clientHeight={barHeight}>
      <EdgeBar {solved} {start} changed={changes?.size ?? 0} />
      <Views {views} current={view} />
    </div>
    <div class="rules" hidden={!wide && view !== 'rules'}><RulesEditor bind:start /></div>
    {#if solved && changes}
      <!-- Views are hidden, not removed, so that a simulation runs on and the chart prints from any of them. -->
      <div class="view chart" hidden={view !== 'chart'}>
        <Chart {solved} {start} {changes} indices={counts.indices} />
      </div>
      <div class="view" hidden={view !== 'hand'}><Calculator {solved} /></div>
      <div class="view" hidden={view !== 'simulate'}><Evening {solved} /><LongRun {solved} /></div>
      {#if counting}
        <div class="view" hidden={view !== 'counting'}>
          <WorthIt {solved} indices={counts.indices} />
          <IndexList indices={counts.indices} done={counts.done} />
        </div>
      {/if}
    {:else if view !== 'rules'}
      <p class="loading muted">Working out the strategy for these rules…</p>
    {/if}
  </div>
  <SharedTable />
{/if}

<style>
  .strategy {
    --chart-top: var(--bar-height);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0 0.75rem;
    max-width: 90rem;
    margin: 0 auto;
    padding: 0 0.75rem 0.75rem;
  }

  .bar {
    position: sticky;
    top: 0;
    z-index: 2;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.35rem 1rem;
    margin-inline: -1px;
    padding-block: 0.5rem;
    background: var(--page);
  }

  /* What the keyboard moves to must not land under the bar. */
  :global(main:has(> .strategy)) {
    scroll-padding-top: 8.5rem;
  }

  .view:not([hidden]) {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr));
    align-items: start;
    gap: 0.75rem;
  }

  /* If new rules take long enough to notice, the figures for the old ones fade. */
  .stale .view,
  .stale .bar > :global(div) {
    opacity: 0.5;
    transition: opacity 100ms 250ms;
  }

  @media screen {
    .wide {
      grid-template-columns: 20.5rem minmax(0, 1fr);
      grid-template-rows: auto 1fr;
    }

    .wide .rules {
      position: sticky;
      top: 0.75rem;
      grid-area: 1 / 1 / 3;
      height: calc(100cqh - 1.5rem);
      margin-top: 0.75rem;
    }

    .wide .rules > :global(.panel) {
      position: relative;
      height: 100%;
      overflow-y: auto;
      scrollbar-width: thin;
    }
  }

  /* On a short screen, such as a phone on its side, the bar would cover the page. */
  @media (height < 26rem) {
    .bar {
      position: static;
    }

    .chart {
      --chart-top: 0;
    }
  }

  @media print {
    :global(html:root:has(.strategy)) {
      background: none;
      color-scheme: light;
    }

    :global(body:has(.strategy) :is(.dialog, .dialog-overlay)),
    .strategy.strategy > * {
      display: none;
    }

    .strategy.strategy > .chart {
      display: block;
    }
  }
</style>
