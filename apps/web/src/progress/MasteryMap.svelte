<!-- The chart, coloured by how well each cell is known. -->
<script lang="ts">
  import { type Course, type Mastery, masteryOf, type Risk } from '@soft17/coach';
  import { type Cell, cellName, rowCells, ruleOfThumb } from '@soft17/strategy';
  import ChartGrid from '../coaching/ChartGrid.svelte';
  import ChartRow from '../coaching/ChartRow.svelte';
  import { MASTERY_LOOKS } from '../coaching/mastery.ts';
  import MasteryKey from '../coaching/MasteryKey.svelte';
  import { now } from '../coaching/progress.ts';
  import { linkTo } from '../link.ts';
  import Dialog from '../shell/Dialog.svelte';
  import { capitalised } from '../words.ts';

  const { course, risks }: { course: Course; risks: readonly Risk[] } = $props();

  const today = now();
  const levels = $derived(
    new Map(
      risks
        .filter(({ skill }) => skill.cell && !skill.fallback)
        .map(({ skill, memory }) => [skill.cell, masteryOf(memory, today)]),
    ),
  );
  const levelOf = ({ id }: Cell) => levels.get(id) ?? 'new';
  const countOf = (level: Mastery) => course.formula.cells.filter((cell) => levelOf(cell) === level).length;
  const drill = (cells: readonly Cell[]) =>
    linkTo('train', { drill: 'cells', cells: cells.map(({ id }) => id).join() });

  let open = $state.raw<Cell>();
</script>

<section class="panel">
  <h2>Mastery map</h2>
  <MasteryKey {countOf} />
  <ChartGrid
    formula={course.formula}
    look={(cell) => ({
      ...MASTERY_LOOKS[levelOf(cell)],
      text: cell.code,
      label: `${cell.plays.join(', else ')}; ${levelOf(cell)}`,
    })}
    onpick={(cell) => (open = cell)}
  />
  <p class="small muted">
    H hit, S stand, D double, P split, R surrender; a small letter is what to do when that is not allowed. A
    cell’s progress also counts at every other table where its move is the same.
  </p>
</section>

{#if open}
  <Dialog title={cellName(open.id)} onclose={() => (open = undefined)}>
    <p><b>{capitalised(levelOf(open))}.</b> {MASTERY_LOOKS[levelOf(open)].about}</p>
    <p>{ruleOfThumb(course.formula, open.kind, open.row)}.</p>
    <ChartRow formula={course.formula} cell={open.id} />
    <div class="row">
      <a class="button primary" href={drill(rowCells(course.formula, open.kind, open.row))}>Drill this row</a>
      <a class="button" href={drill([open])}>Drill this cell</a>
    </div>
  </Dialog>
{/if}

<style>
  /* Ten columns need all of a phone's width. */
  @container page (width < 30rem) {
    section > :global(.chart) {
      margin-inline: -0.7rem;
    }
  }
</style>
