<!-- Asks for the running count after some rounds. Dealing on without an answer is fine. -->
<script lang="ts">
  import type { ShoeView } from '@soft17/coach';
  import { formatCount, seededRandom } from '@soft17/rules';

  const { shoe, round }: { shoe: ShoeView; round: number } = $props();

  const ONE_ROUND_IN = 4;

  let typed = $state('');
  let reply = $state('');
  let answered = $state(false);

  const asked = $derived(shoe.left < shoe.size && seededRandom(round).below(ONE_ROUND_IN) === 0);

  function check(event: SubmitEvent) {
    event.preventDefault();
    const text = typed.replace(/\s/g, '').replace(/[−–]/, '-');
    answered = /^[-+]?\d+$/.test(text);
    reply = answered
      ? `${Number(text) === shoe.running ? 'Right' : `Not ${formatCount(Number(text))}`}: the running count is ${formatCount(shoe.running)}, and the true count is ${formatCount(shoe.trueCount)}.`
      : 'Type a whole number, such as 3 or -2.';
  }
</script>

{#if asked}
  <form class="row" onsubmit={check}>
    {#if !answered}
      <label class="field">
        Running count? <input bind:value={typed} maxlength="6" autocomplete="off" />
      </label>
      <button class="button">Check</button>
    {/if}
    <p aria-live="polite">{reply}</p>
  </form>
{/if}

<style>
  form {
    width: 100%;
  }

  input {
    width: 4.5rem;
  }
</style>
