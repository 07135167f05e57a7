<!-- What counting earns at this table, and at what risk. One run answers for every spread and bankroll. -->
<script lang="ts">
  import { MARGIN, parseSpread, summarizeSpread } from '@soft17/simulator';
  import type { Indices } from '@soft17/strategy';
  import { capitalised } from '../../words.ts';
  import { attempt } from '../attempt.ts';
  import { chance, dollars, edgeLine, edgeOf, netDollars, ROUNDS_AN_HOUR } from '../figures.ts';
  import type { Solved } from '../formulas.svelte.ts';
  import { parseStakes } from '../simulate/amount.ts';
  import Figures from '../simulate/Figures.svelte';
  import RoundsChoice from '../simulate/RoundsChoice.svelte';
  import RunForm from '../simulate/RunForm.svelte';
  import { Simulation } from '../simulate/simulation.svelte.ts';
  import ByCount from './ByCount.svelte';

  const { solved, indices }: { solved: Solved; indices?: Indices } = $props();

  const typed = $state({ spread: '1-8', unit: '15', bankroll: '10,000' });
  let rounds = $state(1e8);

  const { value: stakes, problem } = $derived(
    attempt(() => ({
      spread: parseSpread(typed.spread),
      ...parseStakes('Unit', typed.unit, typed.bankroll),
    })),
  );
  const simulation = new Simulation(() => indices && { ...solved, indices, rounds });
  const summary = $derived(
    stakes && simulation.run?.tally && summarizeSpread(simulation.run.tally, stakes.spread, stakes.bankroll),
  );
</script>

<section class="panel" aria-labelledby="worth-title">
  <h2 id="worth-title">Is it worth it?</h2>
  <p class="muted">
    Simulate a flawless counter who knows every index and bets more as the true count rises.
  </p>
  {#if !solved.rules.penetration}
    <p>This table shuffles every round, so there is no count to bet on.</p>
  {/if}
  <RunForm
    {simulation}
    problem={problem && capitalised(problem)}
    action="Simulate counting"
    result={summary && `${edgeLine(summary.edge)}, risk of ruin ${chance(summary.riskOfRuin)}.`}
    --setting-width="max(8rem, 40%)"
  >
    <label>Bet spread <input aria-describedby="spread-help" bind:value={typed.spread} /></label>
    <label>Unit ($) <input inputmode="numeric" bind:value={typed.unit} /></label>
    <label>Bankroll ($) <input inputmode="numeric" bind:value={typed.bankroll} /></label>
    <RoundsChoice bind:rounds />
  </RunForm>
  <p id="spread-help" class="small muted">
    A spread is a range of units such as 1-8, or your bets from a true count of 0 up, such as 1,1,2,4,8. A bet
    of 0 sits the round out.
  </p>
  {#if summary && stakes}
    {const { mean, standardError, deviation } = $derived(summary.per100)}
    {const hourly = $derived(Number(((Math.abs(mean) * stakes.bet * ROUNDS_AN_HOUR) / 100).toPrecision(2)))}
    {const { whose, size } = $derived(edgeOf(summary.edge))}
    <p>
      {#if Math.abs(mean) < MARGIN * standardError}
        <b>Too close to call.</b> It about breaks even; more rounds will say which way.
      {:else}
        <b>
          You would {mean > 0 ? 'win' : 'lose'} about {dollars(hourly)} an hour,
        </b>
        at {ROUNDS_AN_HOUR} rounds an hour.
      {/if}
    </p>
    <Figures
      figures={[
        [
          'Per 100 rounds',
          netDollars(mean * stakes.bet),
          `± ${dollars(MARGIN * standardError * stakes.bet)} at 95% confidence`,
        ],
        [
          'Usual swing',
          `± ${dollars(Math.round(deviation * stakes.bet))}`,
          'one standard deviation in 100 rounds',
        ],
      ]}
    />
    <Figures
      figures={[
        [whose, size, `of an average bet of ${dollars(summary.averageBet * stakes.bet)}`],
        ['Risk of ruin', chance(summary.riskOfRuin), 'if you play on for good'],
      ]}
    />
    <p class="small">
      Flat bets of {dollars(stakes.bet)} by the chart, from a full shoe, {solved.formula.formulaEv > 0
        ? 'win'
        : 'lose'}
      {dollars(100 * Math.abs(solved.formula.formulaEv) * stakes.bet)} per 100 rounds. Mistakes, tips and being
      asked to leave are not counted.
    </p>
    <ByCount rows={summary.byCount} unit={stakes.bet} />
  {/if}
</section>
