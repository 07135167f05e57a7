<script lang="ts">
  import { isSettled, recordOf } from '@soft17/round';
  import { download } from '../../download.ts';
  import { selectOnFocus } from '../../select-on-focus.ts';
  import { svgFile } from '../diagram/svg-file.ts';
  import { inspectLink } from '../link.ts';
  import { readFile, readText } from '../model/sharing.ts';
  import type { Session } from '../session.svelte.ts';

  const { session }: { session: Session } = $props();

  const { rules, bankroll, events } = $derived(session.round);
  const end = $derived(session.steps[session.last].snapshot);
  const over = $derived(isSettled(end));
  const record = $derived(recordOf(rules, bankroll, events));
  const link = $derived(new URL(inspectLink(record), location.href).href);

  const withheld = $derived.by(() => {
    if (over) return undefined;
    // The inspector holds only a stand-in for that round's hole card, which a link would pass off as real.
    if (session.following) return 'Your round in free mode can be shared once it is over.';
    if (end.hasTag('needsBet')) return 'Deal a round to share it.';
    return end.hasTag('needsCard')
      ? 'To share this round, first choose its next card under Sandbox.'
      : undefined;
  });

  let pasted = $state('');
  let picker: HTMLInputElement;

  async function copy(text: string) {
    try {
      await navigator.clipboard.writeText(text);
      session.say('The link is copied.');
    } catch {
      session.say('The browser would not copy the link. Select it and copy it yourself.', true);
    }
  }

  function importFile() {
    const file = picker.files?.[0];
    picker.value = '';
    if (!file) return;
    readFile(file).then(
      (round) => session.receive('record', () => round),
      (error) => session.refuse('record', error),
    );
  }

  const diagram = () => svgFile(document.querySelector('svg:has([data-state])')?.outerHTML ?? '');
</script>

{#if withheld}
  <p class="muted small">{withheld}</p>
{:else}
  <div class="link">
    <input readonly aria-label="Link to this round" value={link} {@attach selectOnFocus} />
    <button class="button" onclick={() => copy(link)}>Copy link</button>
  </div>
  {#if !over}<p class="muted small">
      The link stops at the open decision. A record needs the whole round.
    </p>{/if}
{/if}
<div class="row">
  <button
    class="button"
    disabled={!over}
    onclick={() => download('soft17-round.json', 'application/json', `${JSON.stringify(record)}\n`)}
  >
    Export record
  </button>
  <button class="button" onclick={() => download('soft17-statechart.svg', 'image/svg+xml', diagram())}>
    Download SVG
  </button>
</div>
<textarea
  aria-label="Record or link to open"
  placeholder="Paste a round record or a link"
  spellcheck="false"
  bind:value={pasted}></textarea>
<div class="row">
  <button class="button" onclick={() => session.receive('record', () => readText(pasted))}>
    Import text
  </button>
  <button class="button" onclick={() => picker.click()}>Import file</button>
</div>
<input hidden type="file" accept=".json,.jsonl,application/json" bind:this={picker} onchange={importFile} />
{#if session.notice?.failed}<p class="error small" aria-hidden="true">{session.notice.text}</p>{/if}

<style>
  .link {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.5rem;
  }

  .row > * {
    flex: 1;
    padding-inline: 0.4rem;
    white-space: nowrap;
  }

  textarea {
    resize: vertical;
  }

  p {
    overflow-wrap: anywhere;
  }
</style>
