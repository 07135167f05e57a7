<!-- What the learner's mistakes cost, beside what the house edge does. -->
<script lang="ts">
  import { answerCount, type Course, mistakeCostOf, type Risk } from '@soft17/coach';
  import { formatMoney, UNIT } from '@soft17/rules';
  import { progress } from '../coaching/progress.ts';
  import { counted, percent } from '../words.ts';
  import { STAKED } from './staked.ts';

  const { course, risks }: { course: Course; risks: readonly Risk[] } = $props();

  const { cost, low, high, covered } = $derived(mistakeCostOf(risks));
  const edge = $derived(-course.formula.formulaEv);
  /** Large estimates are not known to the cent. */
  const money = (share: number) => {
    const cents = Math.abs(share) * STAKED;
    const step = cents >= 10 * UNIT ? UNIT : 10;
    return formatMoney(Math.round(cents / step) * step);
  };
</script>

<section class="panel">
  <h2>In 100 rounds at $10 a hand</h2>
  <dl>
    <div>
      <dt>Your mistakes cost {high > 3 * low ? 'roughly' : 'about'}</dt>
      <dd class="figure"><b>{money(cost)}</b></dd>
      <dd class="small muted">Likely {money(low)} to {money(high)}</dd>
    </div>
    <div>
      <dt>{edge >= 0 ? 'The house edge costs' : 'These rules return'}</dt>
      <dd class="figure"><b>{formatMoney(Math.abs(edge) * STAKED)}</b></dd>
      <dd class="small muted">{percent(Math.abs(edge), 2)}, with no mistakes</dd>
    </div>
  </dl>
  <p class="small muted">
    {covered < 0.5 ? 'A first guess. It rests on' : 'This rests on'}
    {counted(answerCount(progress.value), 'answer')}, which cover {covered < 0.01
      ? 'under 1%'
      : percent(covered)} of the decisions you would meet at this table.{covered < 0.9
      ? ' The rest is estimated from similar hands.'
      : ''}
  </p>
</section>

<style>
  dl {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0 1rem;
    margin: 0;
  }

  /* The two figures stay level, however their names wrap. */
  dl > div {
    display: grid;
    grid-row: span 3;
    grid-template-rows: subgrid;
  }

  dt,
  .figure {
    align-self: end;
  }

  dd {
    margin: 0;
  }

  .figure b {
    font-size: 1.9rem;
    line-height: 1.2;
  }
</style>
