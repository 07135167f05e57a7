<!-- The best move for exact cards, beside the chart's. -->
<script lang="ts">
  import { bestPlay, cellOf, formulaPlay, reason } from '@soft17/strategy';
  import ValueBars from '../../coaching/ValueBars.svelte';
  import { handName } from '../../coaching/wording.ts';
  import { capitalised, cents, counted } from '../../words.ts';
  import type { Solved } from '../formulas.svelte.ts';
  import { status } from '../status.svelte.ts';
  import type { Calculation, Question } from './calculate.ts';

  const { solved, question, calculation }: { solved: Solved; question: Question; calculation: Calculation } =
    $props();

  const { rules, formula } = $derived(solved);
  const { spot, seen } = $derived(question);
  const { values, insurance, unseen } = $derived(calculation);
  const charted = $derived(formulaPlay(rules, formula, spot));
  const gain = $derived((values[bestPlay(values)] ?? 0) - (values[charted] ?? 0));
  const best = $derived(gain > 0 ? bestPlay(values) : charted);
  const verdict = $derived(
    `${capitalised(handName(spot, cellOf(rules, spot)))}: ` +
      (gain > 0
        ? `the chart says ${charted}, but with these cards ${best} is better by ${cents(gain)} per $1 bet.`
        : `${best}, as the chart says.`),
  );

  $effect(() => void (status.text = verdict));
</script>

<div class="stack">
  <strong data-move={best}>{capitalised(best)}</strong>
  <p>{verdict}</p>
  <ValueBars {values} compared={[best, charted]} />
  {#if insurance !== undefined}
    <p>
      <b>{insurance > 0 ? 'Take' : 'Decline'} insurance:</b>
      it {insurance > 0 ? 'gains' : 'costs'}
      {cents(insurance)} per $1 bet.
    </p>
  {/if}
  <!-- The reason's odds are those of a full shoe. -->
  {#if best === charted && !seen.length}<p>{reason(rules, formula, spot, values).why}</p>{/if}
  <p class="small muted">Exact for the {counted(unseen, 'card')} not yet seen.</p>
</div>

<style>
  strong {
    padding: 0.4rem;
    border-radius: var(--radius);
    background: var(--move);
    color: white;
    font-size: 1.2rem;
    text-align: center;
  }
</style>
