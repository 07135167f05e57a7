<!-- Every event, and what the machine would do with it now. -->
<script lang="ts">
  import { moveEvent, type RoundEvent, whyNot } from '@soft17/round';
  import { MOVES, UNIT } from '@soft17/rules';
  import { leaving, pathOf, targetName } from '../model/chart.ts';
  import { leafOf, type Step } from '../model/timeline.ts';

  const { step }: { step: Step } = $props();

  const here = $derived(leafOf(step.resting));
  const events: RoundEvent[] = [
    ...MOVES.map(moveEvent),
    { type: 'CARD', card: 'A' },
    { type: 'BET', bets: [UNIT] },
  ];
  const rows = $derived(
    events
      .map((event) => ({
        type: event.type,
        refusal: whyNot(step.resting, event),
        transition: leaving(here).find((transition) => transition.event === event.type),
      }))
      .sort((a, b) => Number(!a.transition) - Number(!b.transition)),
  );
</script>

<p class="muted small">
  {step.snapshot === step.resting
    ? 'The machine rests in'
    : 'The machine is passing through. It comes to rest in'}
  <code>{pathOf(here)}</code>.
</p>
<ul aria-label="Events">
  {#each rows as { type, refusal, transition } (type)}
    <li class={[transition && (refusal ? 'guarded' : 'accepted')]}>
      <code><b>{type}</b></code>
      <div>
        {#if !transition}
          <b>No transition.</b>
        {:else if refusal}
          <b>Refused by <code>{transition.guard}</code>.</b>
        {:else}
          <b>Accepted</b> → <code>{targetName(transition)}</code>.
        {/if}
        {refusal ?? transition?.description}
      </div>
    </li>
  {/each}
</ul>

<style>
  ul {
    margin: 0;
    padding: 0;
    font-size: 0.85rem;
    list-style: none;
  }

  li {
    display: grid;
    grid-template-columns: 5.3rem minmax(0, 1fr);
    align-items: baseline;
    padding: 0.35rem 0;
    border-top: 1px solid var(--line);
  }

  b {
    color: var(--muted);
  }

  .accepted b {
    color: var(--good);
  }

  .guarded b {
    color: var(--bad);
  }
</style>
