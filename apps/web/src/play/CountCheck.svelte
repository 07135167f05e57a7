<!-- Asks for the running count after some rounds. Dealing on without an answer is fine. -->
<script lang="ts">
  import type { ShoeView } from '@soft17/coach';
  import { formatCount, seededRandom } from '@soft17/rules';
  import Outcome from '../coaching/Outcome.svelte';
  import CountPad from '../count/CountPad.svelte';

  const { shoe, round }: { shoe: ShoeView; round: number } = $props();

  const ONE_ROUND_IN = 4;

  let answer = $state<number>();

  const asked = $derived(shoe.left < shoe.size && seededRandom(round).below(ONE_ROUND_IN) === 0);
  const right = $derived(answer === shoe.running);
</script>

{#if asked}
  <div class="stack">
    <div aria-live="polite">
      {#if answer === undefined}
        <b>What is the running count?</b>
      {:else}
        <Outcome tone={right ? 'right' : 'wrong'}>
          <strong>{right ? 'Right.' : `Not ${formatCount(answer)}.`}</strong>
          The running count is {formatCount(shoe.running)}, and the true count is {formatCount(
            shoe.trueCount,
          )}.
        </Outcome>
      {/if}
    </div>
    {#if answer === undefined}<CountPad label="Running count" onanswer={(count) => (answer = count)} />{/if}
  </div>
{/if}

<style>
  .stack {
    gap: 0.35rem;
    width: 100%;
  }
</style>
