<!-- How much of what these rules can reach has been seen. -->
<script lang="ts">
  import { STATES, TRANSITIONS } from '../model/chart.ts';
  import { visited } from '../playback.svelte.ts';
  import type { Session } from '../session.svelte.ts';

  const { session }: { session: Session } = $props();

  const reachable = (parts: readonly { id: string }[]) => parts.filter(({ id }) => !session.rulesOut(id));
  const tally = (parts: readonly { id: string }[]) =>
    `${reachable(parts).filter(({ id }) => visited.has(id)).length} of ${reachable(parts).length}`;
  const unseen = $derived(reachable(TRANSITIONS).find(({ id }) => !visited.has(id)));
</script>

<p class="small">
  You have visited <b>{tally(STATES)}</b> states and <b>{tally(TRANSITIONS)}</b> transitions that this table can
  reach. They are marked in green on the diagram.
</p>
<div class="row small">
  <button
    class="button"
    aria-disabled={!unseen}
    onclick={() => unseen && session.visit(unseen.id, session.round.rules)}
  >
    Visit a new one
  </button>
  <button class="button" onclick={() => visited.clear()}>Start again</button>
</div>
