<!-- One rule's answers, each with what it would do to the house edge. -->
<script lang="ts">
  import { type Rules, signedPercent } from '@soft17/rules';
  import { formulaOf } from '../formulas.svelte.ts';
  import { withRule } from './change.ts';
  import type { Question } from './questions.ts';

  interface Props {
    question: Question;
    rules: Rules;
    onchange: (rules: Rules) => void;
  }

  const { question, rules, onchange }: Props = $props();

  const id = $props.id();
  const { field, title, answers, help } = $derived(question);

  /** Changes that round to 0.00% are shown in no colour. */
  const NOTICEABLE = 0.00005;

  function riseInEdge(other: Rules): number | undefined {
    const [now, then] = [formulaOf(rules), formulaOf(other)];
    return now && then && now.formulaEv - then.formulaEv;
  }
</script>

<fieldset aria-describedby={help && `${id}-help`}>
  <legend>{title}</legend>
  <div class="answers" style:--columns={Math.min(answers.length, 4)}>
    {#each answers as [value, label], index (value)}
      {const chosen = $derived(rules[field] === value)}
      {const rise = $derived(chosen ? undefined : riseInEdge(withRule(rules, field, value)))}
      <label>
        <input
          type="radio"
          name={id}
          checked={chosen}
          aria-label={label}
          aria-describedby="{id}-{index}"
          onchange={() => onchange(withRule(rules, field, value))}
        />
        {label}
        <small
          id="{id}-{index}"
          class={{ worse: (rise ?? 0) >= NOTICEABLE, better: (rise ?? 0) <= -NOTICEABLE }}
        >
          {#if chosen}
            <span aria-hidden="true">✓</span>
          {:else if rise !== undefined}
            <span class="visually-hidden">house edge</span> {signedPercent(rise, 2)}
          {:else}
            <span aria-hidden="true">…</span>
          {/if}
        </small>
      </label>
    {/each}
  </div>
  {#if help}<p id="{id}-help" class="small muted">{help}</p>{/if}
</fieldset>

<style>
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }

  legend {
    padding: 0 0 0.25rem;
    font-size: 0.95rem;
    font-weight: 600;
  }

  .answers {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: 0.25rem;
  }

  label {
    position: relative;
    display: grid;
    grid-template-rows: 1fr auto;
    place-items: center;
    min-height: var(--touch);
    padding: 0.3rem 0.15rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    font-size: 0.88rem;
    line-height: 1.15;
    text-align: center;
  }

  /* The radio button is the whole tile. */
  input[type='radio'] {
    position: absolute;
    inset: -1px;
    z-index: 1;
    width: calc(100% + 2px);
    height: calc(100% + 2px);
    border-radius: inherit;
    cursor: pointer;
    appearance: none;
    scroll-margin-block: 2.5rem;
  }

  label:has(:checked) {
    border-color: var(--accent);
    background: var(--accent-soft);
    box-shadow: inset 0 0 0 1px var(--accent);
  }

  small {
    padding-top: 0.1rem;
    color: var(--muted);
    font-size: 0.75rem;
  }

  .worse {
    color: var(--bad);
  }

  .better {
    color: var(--good);
  }

  p {
    padding-top: 0.3rem;
  }
</style>
