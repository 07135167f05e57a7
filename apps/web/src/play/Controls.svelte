<!-- Bets between rounds and moves within one, in the same place. -->
<script lang="ts">
  import { shortcut } from '../shortcut.ts';
  import { HINT_KEY } from '../table/keys.ts';
  import MoveButtons from '../table/MoveButtons.svelte';
  import { isTap } from '../tap.ts';
  import BetControls from './BetControls.svelte';
  import type { Visit } from './visit.svelte.ts';
  import type { Wager } from './wager.svelte.ts';

  const { visit, wager }: { visit: Visit; wager: Wager } = $props();

  /** Milliseconds within which a second tap is taken for a slip. */
  const DOUBLE_TAP = 400;

  let element: HTMLElement;
  /** When the last click was, if it was on Deal or a move. */
  let actedAt: number | undefined;
  let dealtAt = -Infinity;

  /** The next bet is taken as soon as the round is settled, whatever is still to be shown of it. */
  const betting = $derived(!visit.open);

  /** A blackjack settles a round before its cards land, and a slip must not deal the next one over them. */
  async function deal() {
    if (visit.frame && performance.now() - dealtAt < DOUBLE_TAP) return;
    await visit.deal(() => wager.placed());
    dealtAt = performance.now();
  }

  /** A double click does one thing, even though its first half changes the button under the pointer. */
  function onclickcapture(event: MouseEvent) {
    // The system says what a double click is. Not every phone counts taps, so those go by the clock.
    const soon = actedAt !== undefined && event.timeStamp - actedAt < DOUBLE_TAP;
    const tapped = event.detail > 2 || isTap(event);
    if ((event.detail === 2 && actedAt !== undefined) || (tapped && soon)) event.stopPropagation();
    else actedAt = (event.target as Element).closest('.move, .primary') ? event.timeStamp : undefined;
  }

  function onkeydown(event: KeyboardEvent) {
    const key = shortcut(event);
    if (key === HINT_KEY) void visit.showHint();
    if (key === 'escape') visit.playback.skip();
    if (key !== 'enter' && key !== ' ') return;
    event.preventDefault();
    if (betting) void deal();
    else visit.playback.skip();
  }

  // The focused button is about to go. Focus stays here, so that Tab leads on to the new buttons.
  $effect.pre(() => {
    void betting;
    if (element?.contains(document.activeElement)) element.focus({ preventScroll: true });
  });
</script>

<svelte:window {onkeydown} />

<!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_noninteractive_element_interactions (it only filters clicks) -->
<div
  class="controls"
  role="group"
  aria-label="Controls"
  tabindex="-1"
  aria-busy={visit.busy}
  bind:this={element}
  {onclickcapture}
>
  {#if betting || !visit.round}
    <BetControls {wager} ondeal={deal} />
  {:else}
    <MoveButtons
      snapshot={visit.round.snapshot}
      onmove={(move) => visit.move(move)}
      onrefused={(reason) => {
        visit.playback.skip();
        visit.refuse(reason);
      }}
    >
      <button class="button" onclick={() => visit.showHint()}>Hint</button>
    </MoveButtons>
  {/if}
</div>

<style>
  .controls {
    container-type: inline-size;
  }
</style>
