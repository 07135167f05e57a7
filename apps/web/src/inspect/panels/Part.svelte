<!-- What the machine says about one state or transition. -->
<script lang="ts">
  import { PRESET_NAMES, PRESETS, type Rules } from '@soft17/rules';
  import { counted } from '../../words.ts';
  import { choicesWith, pathOf, stateById, targetName, transitionById } from '../model/chart.ts';
  import { FULLEST } from '../model/reach.ts';
  import type { Playback } from '../playback.svelte.ts';
  import { reachOf } from '../reaches.ts';
  import Tool from '../Tool.svelte';

  interface Props {
    id: string;
    playback: Playback;
    onclose: () => void;
    /** Asks to be shown a shortest round that gets here under some rules. */
    onvisit?: (rules: Rules) => void;
  }

  const { id, playback, onclose, onvisit }: Props = $props();

  const node = $derived(stateById.get(id));
  const transition = $derived(transitionById.get(id));
  const choices = $derived(transition ? choicesWith(transition) : []);
  const events = $derived(playback.reach?.get(id));
  const facts = $derived({
    Event: transition?.event,
    Guard: transition?.guard,
    Tried: transition && choices[1] && `${choices.indexOf(transition) + 1} of ${choices.length}`,
    Actions: transition?.actions.join(', '),
    Type: node?.initial ? 'initial' : node?.final && 'final',
    Tags: node?.tags.join(', '),
    Entry: node?.entry.join(', '),
    'Reached in': events && counted(events.length, 'event'),
  });

  const elsewhere = $derived(playback.rulesOut(id) && FULLEST.find((at) => reachOf(PRESETS[at])?.has(id)));

  /** The card goes when it is used, and hands the keyboard back to where the selection was made. */
  const returnFocus = (card: HTMLElement) => {
    let origin: EventTarget | null;
    card.addEventListener('focusin', ({ relatedTarget }) => {
      if (!card.contains(relatedTarget as Node)) origin = relatedTarget;
    });
    return () => {
      const lost = document.activeElement === document.body || card.contains(document.activeElement);
      if (lost && origin instanceof HTMLElement) origin.focus({ preventScroll: true });
    };
  };
</script>

<section aria-label="Selection" {@attach returnFocus}>
  <header>
    <h2>{transition ? `${pathOf(transition.source)} → ${targetName(transition)}` : pathOf(id)}</h2>
    <Tool icon="close" name="Clear the selection" onclick={onclose} />
  </header>
  <p>{(transition ?? node)?.description}</p>
  <dl>
    {#each Object.entries(facts).filter(([, value]) => value) as [name, value] (name)}
      <div>
        <dt class="muted">{name}</dt>
        <dd><code>{value}</code></dd>
      </div>
    {/each}
  </dl>
  {#if playback.rulesOut(id)}<p class="muted">This table’s rules never lead here.</p>{/if}
  {#if onvisit && events}
    <button class="button" onclick={() => onvisit(playback.round.rules)}> Show a shortest round </button>
  {:else if onvisit && elsewhere}
    <button class="button" onclick={() => onvisit(PRESETS[elsewhere])}>
      Show a shortest round under {PRESET_NAMES[elsewhere]}
    </button>
  {/if}
</section>

<style>
  section {
    display: grid;
    gap: 0.3rem;
    padding: 0 0.7rem 0.6rem;
    border: 2px solid var(--focus);
    border-radius: var(--radius);
    background: var(--surface);
    font-size: 0.9rem;
  }

  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin: 0 -0.7rem -0.6rem 0;
  }

  h2 {
    font-size: 0.95rem;
    overflow-wrap: anywhere;
  }

  dl,
  dl > div {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.3rem;
    margin: 0;
    font-size: 0.85rem;
  }

  dd {
    margin: 0 0.5rem 0 0;
  }
</style>
