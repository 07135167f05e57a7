<!-- Millions of rounds by the chart, beside the exact edge. -->
<script lang="ts">
  import { MARGIN, summarize } from '@soft17/simulator';
  import { counted, percent } from '../../words.ts';
  import type { Solved } from '../formulas.svelte.ts';
  import Figures from './Figures.svelte';
  import RoundsChoice from './RoundsChoice.svelte';
  import RunForm from './RunForm.svelte';
  import { Simulation } from './simulation.svelte.ts';

  const { solved }: { solved: Solved } = $props();

  let rounds = $state(1e7);
  let cutCard = $state(true);

  const { penetration } = $derived(solved.rules);
  const rules = $derived({ ...solved.rules, penetration: cutCard ? penetration : 0 });
  const simulation = new Simulation(() => ({ rules, formula: solved.formula, rounds }));
  const summary = $derived(simulation.run?.tally && summarize(simulation.run.tally));
</script>

<section class="panel" aria-labelledby="long-run-title">
  <h2 id="long-run-title">The long run</h2>
  <p class="muted">Deal millions of rounds and play each by the chart, always with the same bet.</p>
  <RunForm {simulation} action="Simulate" result={summary && `House edge ${percent(-summary.ev, 2)}.`}>
    <RoundsChoice bind:rounds />
    {#if penetration}
      <label>
        Shuffle
        <select bind:value={cutCard}>
          <option value={true}>At cut card</option>
          <option value={false}>Every round</option>
        </select>
      </label>
    {/if}
  </RunForm>
  {#if summary}
    <Figures
      figures={[
        [
          'Simulated house edge',
          percent(-summary.ev, 3),
          `± ${percent(MARGIN * summary.standardError, 3)} at 95% confidence`,
        ],
        ['Exact house edge', percent(-solved.formula.formulaEv, 3), 'from a full shoe'],
      ]}
    />
    <Figures
      figures={[
        ['Won', percent(summary.win, 1)],
        ['Pushed', percent(summary.push, 1)],
        ['Lost', percent(summary.loss, 1)],
      ]}
    />
    <p class="small muted">
      {counted(summary.rounds, 'round')}, seed {simulation.run?.seed}.
      {#if rules.penetration}
        Dealing to a cut card costs a little more than the exact figure, most of all with few decks.
      {/if}
    </p>
  {/if}
</section>
