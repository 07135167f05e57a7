<!-- The house edge, which stays in sight while the rules are edited. -->
<script lang="ts">
  import { type Rules, rulesKey } from '@soft17/rules';
  import { nameOfRules } from '../settings.ts';
  import { counted, percent } from '../words.ts';
  import { dollars, edgeLine, edgeOf } from './figures.ts';
  import { formulaOf, type Solved } from './formulas.svelte.ts';
  import { status } from './status.svelte.ts';

  interface Props {
    solved?: Solved;
    start: Rules;
    /** How many cells differ from the chart for `start`. */
    changed: number;
  }

  const { solved, start, changed }: Props = $props();

  const value = $derived(solved?.formula.formulaEv ?? 0);
  const { whose, size } = $derived(edgeOf(value));
  const before = $derived(
    solved && rulesKey(solved.rules) !== rulesKey(start) ? formulaOf(start) : undefined,
  );
  const comparison = $derived(
    before &&
      `${changed ? `${counted(changed, 'cell')} changed` : 'Same chart'} ·  ${compared(value - before.formulaEv)} ${nameOfRules(start)}`,
  );

  function compared(gain: number): string {
    const size = percent(Math.abs(gain), 2);
    return size === percent(0, 2) ? 'same edge as' : `${size} ${gain > 0 ? 'better' : 'worse'} than`;
  }

  $effect(() => {
    if (solved) status.text = `${edgeLine(value)}. ${comparison ?? ''}`;
  });
</script>

<div>
  <p class="edge">{whose} <b class={{ yours: value > 0 }}>{solved ? size : '…'}</b></p>
  <p class="small muted about">
    {#if comparison}
      {comparison}
    {:else if solved}
      On average you {value > 0 ? 'win' : 'lose'} {dollars(100 * Math.abs(value))} per $100 bet
    {:else}
      &nbsp;
    {/if}
  </p>
</div>

<style>
  div {
    flex: 1 1 16rem;
    min-width: 0;
    padding-inline: 0.25rem;
  }

  .edge {
    font-weight: 600;
    line-height: 1.2;
  }

  b {
    margin-left: 0.2rem;
    font-size: 1.5rem;
  }

  .yours {
    color: var(--good);
  }

  .about {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
