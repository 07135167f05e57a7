<!-- What the user must know on any page: data that is not being saved or could not be read, failures, and updates. -->
<script lang="ts">
  import { update } from '../offline/update.svelte.ts';
  import { storageStatus } from '../storage/status.svelte.ts';

  const { onsettings }: { onsettings: () => void } = $props();

  let failure = $state<string>();

  const fail = (error: unknown) => (failure = error instanceof Error ? error.message : String(error));
</script>

<svelte:window
  onunhandledrejection={(event) => fail(event.reason)}
  onerror={(event) => event instanceof ErrorEvent && event.error && fail(event.error)}
/>

{#snippet notice(text: string, action: string, onclick: () => void, ondismiss?: () => void)}
  <div class={['notice small', { offer: ondismiss }]} role="alert">
    <p>{text}</p>
    <button class="button quiet" {onclick}>{action}</button>
    {#if ondismiss}<button class="button quiet" onclick={ondismiss}>Later</button>{/if}
  </div>
{/snippet}

<div>
  {#if failure}
    {@render notice(`Something went wrong. ${failure}`, 'Reload', () => location.reload())}
  {/if}
  {#if storageStatus.trouble}
    {@render notice(`Not saving. ${storageStatus.trouble}`, 'Back up', onsettings)}
  {:else if update.offered}
    <!-- Only while all is saved, since an update reloads the page. -->
    {@render notice(
      'A new version is ready.',
      'Update',
      () => update.accept(),
      () => update.decline(),
    )}
  {/if}
  {#if storageStatus.unreadable}
    {@render notice('Some stored data could not be read and has been kept aside.', 'Details', onsettings)}
  {/if}
</div>

<style>
  .notice {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.5rem;
    padding: 0 0.75rem;
    background: var(--warn-soft);
  }

  .offer {
    background: var(--accent-soft);
  }

  button {
    flex: none;
    text-decoration: underline;
  }
</style>
