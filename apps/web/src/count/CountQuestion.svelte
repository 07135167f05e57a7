<!-- A question that is answered with a count: what is on the table, the verdict and the keys. -->
<script lang="ts" generics="Question extends CountQuestion">
  import type { CountQuestion } from '@soft17/coach';
  import { formatCount } from '@soft17/rules';
  import type { Snippet } from 'svelte';
  import Outcome from '../coaching/Outcome.svelte';
  import Felt from '../table/Felt.svelte';
  import DrillBar from '../train/DrillBar.svelte';
  import DrillLayout from '../train/DrillLayout.svelte';
  import type { CountSitting } from './count-sitting.svelte.ts';
  import CountPad from './CountPad.svelte';

  interface Props {
    /** The drill's name, which is also the name of the count that it asks for. */
    title: string;
    sitting: CountSitting<Question>;
    prompt: string;
    /** While cards are being dealt, this takes the place of Check. */
    dealing?: { name: string; run: () => void };
    onchoose: () => void;
    /** What lies on the felt. */
    children: Snippet;
    /** How the right answer is reached. */
    working: Snippet;
  }

  const { title, sitting, prompt, dealing, onchoose, children, working }: Props = $props();

  const { stage, question, results, length } = $derived(sitting);
  const at = $derived(results.length + Number(stage === 'asking'));
  const answer = $derived(`The ${title.toLowerCase()} is ${formatCount(question.count)}.`);
</script>

<DrillLayout open={stage === 'waiting'}>
  {#snippet top()}
    <DrillBar {title} right={results.length ? sitting.right : undefined} done={(at - 1) / length} {onchoose}>
      {at} of {length}
    </DrillBar>
  {/snippet}
  {#snippet cloth()}<Felt>{@render children()}</Felt>{/snippet}
  {#snippet coach()}
    <div role="status">
      {#if stage === 'passing'}
        <Outcome tone="right"><strong>Right.</strong> {answer}</Outcome>
      {:else if stage === 'waiting'}
        <Outcome tone="wrong">
          <strong>{answer}</strong> You said {formatCount(results[results.length - 1].given)}.
        </Outcome>
      {:else}
        <p class="muted">{prompt}</p>
      {/if}
    </div>
    {#if stage === 'waiting'}<div class="stack working">{@render working()}</div>{/if}
  {/snippet}
  {#snippet buttons()}
    <CountPad
      label={title}
      locked={stage !== 'asking' || dealing !== undefined}
      action={stage === 'waiting' ? { name: 'Next', run: () => sitting.next() } : dealing}
      onanswer={(count) => sitting.answer(count)}
    />
  {/snippet}
</DrillLayout>

<style>
  .working {
    gap: 0.5em;
    font-size: var(--explanation-size, 0.9rem);
  }
</style>
