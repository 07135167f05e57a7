<script lang="ts">
  import { Tabs } from 'bits-ui';
  import type { Snippet } from 'svelte';
  import type { LiveRound } from '../../watched.svelte.ts';
  import type { Session } from '../session.svelte.ts';
  import Coverage from './Coverage.svelte';
  import Sandbox from './Sandbox.svelte';
  import Share from './Share.svelte';
  import Timeline from './Timeline.svelte';
  import Tree from './Tree.svelte';
  import WhyNot from './WhyNot.svelte';

  const TABS = ['Timeline', 'Why not?', 'Sandbox', 'States', 'Share'];

  interface Props {
    session: Session;
    tab: string;
    /** The round in free mode, if there is one. */
    live?: LiveRound;
    selection: Snippet;
  }

  let { session, tab = $bindable(), live, selection }: Props = $props();
</script>

<div class="panels">
  <Tabs.Root bind:value={tab}>
    <Tabs.List aria-label="Ways to look at the round">
      {#each TABS as name (name)}<Tabs.Trigger value={name}>{name}</Tabs.Trigger>{/each}
    </Tabs.List>
    {#key tab}
      <Tabs.Content value={tab}>
        {#if tab === 'Timeline'}
          <Timeline playback={session} />
        {:else}
          <div class="stack">
            {#if tab === 'Why not?'}
              <WhyNot step={session.step} />
            {:else if tab === 'Sandbox'}
              <Sandbox {session} {live} />
            {:else if tab === 'States'}
              <Coverage {session} />
              <Tree {session} />
              <div class="selection">{@render selection()}</div>
            {:else}
              <Share {session} />
            {/if}
          </div>
        {/if}
      </Tabs.Content>
    {/key}
  </Tabs.Root>
</div>

<style>
  .panels,
  .panels > :global(div) {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
  }

  .panels > :global(div) {
    grid-template-rows: auto minmax(0, 1fr);
  }

  .panels :global {
    [role='tablist'] {
      display: flex;
      padding-inline: 0.35rem;
      border-bottom: 1px solid var(--line);
    }

    [role='tab'] {
      flex: auto;
      min-height: var(--touch);
      color: var(--muted);
      font-size: 0.8rem;
      font-weight: 600;
      outline-offset: -3px;
    }

    [role='tab'][aria-selected='true'] {
      box-shadow: inset 0 -3px var(--accent);
      color: var(--accent);
    }

    [role='tabpanel'] {
      position: relative;
      overflow-y: auto;
      outline-offset: -3px;
    }
  }

  .stack {
    gap: 0.5rem;
    padding: 0.6rem;
  }

  .selection {
    position: sticky;
    bottom: 0.3rem;
  }
</style>
