<!-- Any hand against any upcard, with any cards gone from the shoe. -->
<script lang="ts">
  import { type Rank, words } from '@soft17/rules';
  import type { ComponentProps } from 'svelte';
  import { capitalised } from '../../words.ts';
  import { analysts } from '../analysis.ts';
  import { attempt } from '../attempt.ts';
  import type { Solved } from '../formulas.svelte.ts';
  import { Lane } from '../lane.ts';
  import Answer from './Answer.svelte';
  import { type Field, FIELD_NAMES, questionOf } from './calculate.ts';
  import Keypad from './Keypad.svelte';

  const { solved }: { solved: Solved } = $props();

  const BLANK = { hand: '', up: '', seen: '' };
  const EXAMPLES = { hand: 'such as 10 6', up: 'such as K', seen: 'none' };

  let typed = $state({ ...BLANK });
  /** The field that the keys fill. */
  let target = $state<Field>('hand');
  let splitTo = $state(1);
  let outcome = $state.raw<{ answer?: ComponentProps<typeof Answer>; problem?: string }>({});

  const hands = $derived(Math.min(splitTo, solved.rules.maxHands));
  const lane = new Lane();

  $effect(() => {
    const table = solved;
    const { value: question, problem } = attempt(() => questionOf(typed, hands));
    if (!question) {
      outcome = { problem };
      return;
    }
    lane.replace([
      async (overtaken) => {
        const found = await analysts.hand
          .call((api) => api.calculate(table.rules, question))
          .then(
            (calculation) => ({ answer: { solved: table, question, calculation } }),
            ({ message }: Error) => ({ problem: message.replace(/^hand:/, 'Your hand') }),
          );
        if (!overtaken()) outcome = found;
      },
    ]);
    return () => lane.replace([]);
  });

  /** The keys follow the deal: two cards, the dealer's, then any that are drawn. */
  function add(rank: Rank) {
    const before = target === 'up' ? [] : words(typed[target]);
    typed[target] = [...before, rank === 'T' ? '10' : rank].join(' ');
    if (target === 'up') target = 'hand';
    else if (target === 'hand' && before.length > 0 && !typed.up.trim()) target = 'up';
  }

  function erase() {
    if (!typed[target].trim()) target = 'hand';
    typed[target] = words(typed[target]).slice(0, -1).join(' ');
  }

  /** Keeps the newest of many cards in sight as the keys add them. */
  const showEnd = (field: Field) => (input: HTMLInputElement) => {
    if (typed[field] && input !== document.activeElement) input.scrollLeft = input.scrollWidth;
  };

  function clear() {
    [typed, target, splitTo] = [{ ...BLANK }, 'hand', 1];
  }
</script>

<section class="panel" aria-labelledby="hand-title">
  <div class="field">
    <h2 id="hand-title">Hand calculator</h2>
    <button class="button" onclick={clear}>Clear</button>
  </div>
  <div class="halves">
    <div class="stack">
      <div class="fields">
        {#each Object.keys(FIELD_NAMES) as Field[] as field (field)}
          <label class="small">
            {FIELD_NAMES[field]}
            <input
              class={{ target: field === target }}
              inputmode="none"
              autocomplete="off"
              spellcheck="false"
              placeholder={EXAMPLES[field]}
              bind:value={typed[field]}
              onfocus={() => (target = field)}
              {@attach showEnd(field)}
            />
          </label>
        {/each}
        <label class="small">
          After a split
          <select bind:value={() => hands, (hands) => (splitTo = hands)}>
            <option value={1}>No</option>
            {#each { length: solved.rules.maxHands - 1 }, at (at)}
              <option value={at + 2}>{at + 2} hands</option>
            {/each}
          </select>
        </label>
      </div>
      <Keypad onrank={add} onerase={erase} />
      {#if hands > 1}
        <p class="small muted">Give the pair card first. Its partners are taken out of the shoe for you.</p>
      {/if}
    </div>
    {#if outcome.answer}
      <Answer {...outcome.answer} />
    {:else if outcome.problem}
      <p class="error" role="alert">{capitalised(outcome.problem)}.</p>
    {:else}
      <p class="muted">
        Enter two or more cards and the dealer’s card to see what each move is worth. Add the cards dealt
        since the shuffle, if you like.
      </p>
    {/if}
  </div>
</section>

<style>
  .halves {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(19rem, 100%), 1fr));
    gap: 1rem 2rem;
  }

  .fields {
    display: grid;
    grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
    gap: 0.5rem;
  }

  input,
  select {
    width: 100%;
  }

  input.target {
    border-color: var(--accent);
    box-shadow: inset 0 0 0 1px var(--accent);
  }

  .error {
    overflow-wrap: anywhere;
  }
</style>
