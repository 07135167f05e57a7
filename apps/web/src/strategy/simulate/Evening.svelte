<!-- Where a bankroll ends after an evening of flat bets. -->
<script lang="ts">
  import { MAX_EVENING_ROUNDS, summarizeEvenings } from '@soft17/simulator';
  import { counted } from '../../words.ts';
  import { attempt } from '../attempt.ts';
  import { chance, dollars, netDollars, ROUNDS_AN_HOUR } from '../figures.ts';
  import type { Solved } from '../formulas.svelte.ts';
  import { parseAmount, parseStakes } from './amount.ts';
  import EndsPlot from './EndsPlot.svelte';
  import Figures from './Figures.svelte';
  import RunForm from './RunForm.svelte';
  import { Simulation } from './simulation.svelte.ts';

  const { solved }: { solved: Solved } = $props();

  /** A few seconds' work at most: longer evenings are played fewer times. */
  const MOST = { evenings: 100_000, rounds: 50_000_000 };

  const typed = $state({ bankroll: '300', bet: '15', rounds: '200' });

  const { value: evening, problem } = $derived(
    attempt(() => ({
      ...parseStakes('Bet', typed.bet, typed.bankroll),
      rounds: parseAmount('Rounds', typed.rounds, 1, MAX_EVENING_ROUNDS),
    })),
  );

  const simulation = new Simulation(() => {
    if (!evening) return undefined;
    const { rounds, bankroll } = evening;
    const count = Math.min(MOST.evenings, Math.floor(MOST.rounds / rounds));
    return { ...solved, rounds, evenings: { count, bankroll } };
  });
  const summary = $derived(
    evening && simulation.run?.tally && summarizeEvenings(simulation.run.tally, evening.bankroll),
  );
</script>

<section class="panel" aria-labelledby="evening-title">
  <h2 id="evening-title">An evening at the table</h2>
  <p class="muted">
    See where your money may end up. A busy table deals about {ROUNDS_AN_HOUR} rounds an hour.
  </p>
  <RunForm
    {simulation}
    {problem}
    action="Simulate evenings"
    result={summary && `Ahead ${chance(summary.ahead)}, broke ${chance(summary.broke)}.`}
    --setting-width="5rem"
  >
    <label>Bankroll ($) <input inputmode="numeric" bind:value={typed.bankroll} /></label>
    <label>Bet ($) <input inputmode="numeric" bind:value={typed.bet} /></label>
    <label>Rounds <input inputmode="numeric" bind:value={typed.rounds} /></label>
  </RunForm>
  {#if summary && evening}
    {const { bet, bankroll } = $derived(evening)}
    <Figures
      figures={[
        ['End ahead', chance(summary.ahead)],
        ['Go broke', chance(summary.broke)],
        ['Average', netDollars((summary.mean - bankroll) * bet)],
      ]}
    />
    <EndsPlot {summary} {bet} {bankroll} />
    <p class="small muted">
      Nine evenings in ten end between {dollars(summary.low * bet)} and {dollars(summary.high * bet)}. Broke
      means too little left for one bet. {counted(summary.evenings, 'evening')} played.
    </p>
  {/if}
</section>
