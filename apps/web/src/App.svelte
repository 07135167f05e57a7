<script lang="ts">
  import type { Component } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { type Page, route } from './route.svelte.ts';
  import { changeSettings, nameOfRules, settings } from './settings.ts';
  import Failure from './shell/Failure.svelte';
  import Icon from './shell/Icon.svelte';
  import Nav from './shell/Nav.svelte';
  import Notices from './shell/Notices.svelte';
  import { refocus } from './shell/refocus.ts';
  import { shortcut } from './shortcut.ts';
  import { storageStatus } from './storage/status.svelte.ts';
  import Train from './train/Train.svelte';
  import { capitalised } from './words.ts';

  type Lazy<Props extends object> = () => Promise<{ default: Component<Props> }>;

  // Only the trainer is in the first load.
  const pages: Record<Exclude<Page, 'train'>, Lazy<Record<string, never>>> = {
    play: () => import('./play/Play.svelte'),
    inspect: () => import('./inspect/Inspect.svelte'),
    strategy: () => import('./strategy/Strategy.svelte'),
    progress: () => import('./progress/Progress.svelte'),
  };

  const dialogs = {
    rules: () => import('./shell/RulesDialog.svelte'),
    help: () => import('./shell/HelpDialog.svelte'),
    settings: () => import('./shell/SettingsDialog.svelte'),
  } satisfies Record<string, Lazy<{ onclose: () => void }>>;

  let dialog = $state<keyof typeof dialogs>();

  const page = $derived(route.page);
  const wide = new MediaQuery('width >= 75rem');
  /** On a phone, a long name needs the room that its label takes. */
  const narrow = new MediaQuery('width < 44rem');
  const table = $derived(nameOfRules(settings.value.rules));
  const dockable = $derived(wide.current && (page === 'train' || page === 'play'));
  const docked = $derived(dockable && settings.value.docked);

  $effect.pre(() => {
    document.documentElement.dataset.theme = settings.value.theme;
    document.title = `${capitalised(page)} · Soft17`;
  });
</script>

<svelte:window
  onkeydown={(event) => shortcut(event) === '?' && (dialog = 'help')}
  onhashchange={() => {
    dialog = undefined;
    refocus();
  }}
/>

{#snippet failed(error: unknown)}<Failure {error} />{/snippet}

<div class="app">
  <header>
    <a class="brand" href="#/train">Soft<span>17</span></a>
    <div class="tools">
      <button class="button quiet rules" onclick={() => (dialog = 'rules')}>
        <span class={['muted', { 'visually-hidden': narrow.current && table.length > 8 }]}>Rules:</span>
        <span class="name">{table}</span>
        <Icon name="more" />
      </button>
      {#if dockable}
        <button
          class="button quiet"
          aria-label="Show the statechart beside the table"
          title="Show the statechart beside the table"
          aria-pressed={docked}
          onclick={() => changeSettings({ docked: !docked })}
        >
          <Icon name="inspect" />
        </button>
      {/if}
      <button
        class="button quiet"
        aria-label="How to play"
        title="How to play"
        onclick={() => (dialog = 'help')}
      >
        <Icon name="help" />
      </button>
      <button
        class="button quiet"
        aria-label="Settings"
        title="Settings"
        onclick={() => (dialog = 'settings')}
      >
        <Icon name="settings" />
      </button>
    </div>
  </header>
  <Nav />
  <Notices onsettings={() => (dialog = 'settings')} />
  <div class="body">
    {#key `${page} ${storageStatus.generation}`}
      <main tabindex="-1">
        <svelte:boundary {failed}>
          {#if page === 'train'}
            <Train />
          {:else}
            {#await pages[page]() then { default: Content }}<Content />{:catch error}<Failure
                {error}
              />{/await}
          {/if}
        </svelte:boundary>
      </main>
    {/key}
    {#if docked}
      <aside aria-label="Statechart">
        <svelte:boundary {failed}>
          {#await import('./inspect/Dock.svelte') then { default: Dock }}<Dock />{/await}
        </svelte:boundary>
      </aside>
    {/if}
  </div>
</div>

{#if dialog}
  {#await dialogs[dialog]() then { default: Content }}<Content onclose={() => (dialog = undefined)} />{/await}
{/if}

<style>
  .app {
    display: grid;
    grid-template: 'header' auto 'notices' auto 'body' minmax(0, 1fr) 'nav' auto / minmax(0, 1fr);
    height: 100dvh;
    /* On its side, a phone has its notch over one edge of the page. */
    padding-inline: env(safe-area-inset-left) env(safe-area-inset-right);
  }

  .app > :global(div:not(.body)) {
    grid-area: notices;
  }

  header {
    display: grid;
    grid-area: header;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    border-bottom: 1px solid var(--line);
    background: var(--surface);
  }

  .brand {
    padding: 0.55rem 0.5rem 0.55rem 0.85rem;
    color: var(--text);
    font-size: 1.3rem;
    font-weight: 800;
    letter-spacing: -0.02em;
    text-decoration: none;
  }

  .brand span,
  [aria-pressed='true'] {
    color: var(--accent);
  }

  .tools {
    display: flex;
    grid-column: -2;
    justify-content: end;
    min-width: 0;
    padding-right: 0.25rem;
  }

  .rules {
    gap: 0.25rem;
    font-size: 0.95rem;
  }

  .rules .muted {
    font-weight: 400;
  }

  .name {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .body {
    display: grid;
    grid-area: body;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    grid-template-rows: minmax(0, 1fr);
  }

  /* Pages size themselves to this container, not to the window, so that they make room for the dock. */
  main {
    position: relative;
    overflow-y: auto;
    container: page / size;
  }

  aside {
    position: relative;
    overflow: hidden;
    border-left: 1px solid var(--line);
  }

  /* A low screen has no height to spare for a bar of its own. */
  @media (width >= 52rem) or ((width >= 39rem) and (height < 30rem)) {
    .app {
      grid-template:
        'header nav tools' auto 'notices notices notices' auto 'body body body' minmax(0, 1fr)
        / auto auto minmax(0, 1fr);
      padding-bottom: env(safe-area-inset-bottom);
    }

    header {
      grid-area: 1 / 1 / 2 / -1;
      grid-template-columns: subgrid;
    }

    .brand {
      padding-inline: 1.25rem 1rem;
    }
  }

  @media print {
    .app,
    .body,
    main {
      display: block;
      height: auto;
      overflow: visible;
      container-type: normal;
    }

    header,
    aside {
      display: none;
    }
  }
</style>
