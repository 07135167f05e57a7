<!-- A modal dialog, open for as long as it is rendered. A sheet on a phone. Keep it out of the first load. -->
<script lang="ts">
  import { Dialog } from 'bits-ui';
  import { onDestroy, type Snippet } from 'svelte';
  import Icon from './Icon.svelte';
  import { refocus } from './refocus.ts';

  const { title, onclose, children }: { title: string; onclose: () => void; children: Snippet } = $props();

  onDestroy(refocus);
</script>

<Dialog.Root open onOpenChange={onclose}>
  <Dialog.Portal>
    <Dialog.Overlay class="dialog-overlay" />
    <Dialog.Content class="dialog">
      <div class="top">
        <Dialog.Title class="dialog-title">{title}</Dialog.Title>
        <Dialog.Close class="button quiet" aria-label="Close"><Icon name="close" /></Dialog.Close>
      </div>
      <div class="stack">{@render children()}</div>
    </Dialog.Content>
  </Dialog.Portal>
</Dialog.Root>

<style>
  :global(.dialog-overlay) {
    position: fixed;
    inset: 0;
    z-index: 20;
    background: rgb(0 0 0 / 0.5);
  }

  :global(.dialog) {
    position: fixed;
    inset: 0;
    z-index: 20;
    width: min(40rem, 100%);
    height: fit-content;
    max-height: 90dvh;
    margin: auto;
    padding: 0 1rem max(1rem, env(safe-area-inset-bottom));
    overflow-y: auto;
    overscroll-behavior: contain;
    border-radius: var(--radius-large);
    background: var(--surface);
    box-shadow: var(--shadow);
  }

  :global(.dialog-title) {
    font-size: 1.2rem;
    font-weight: 700;
    overflow-wrap: anywhere;
  }

  .top {
    position: sticky;
    top: 0;
    z-index: 1;
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 0.6rem 0 0.4rem;
    background: inherit;
  }

  @media (width <= 40rem) {
    :global(.dialog) {
      margin-bottom: 0;
      border-end-start-radius: 0;
      border-end-end-radius: 0;
    }
  }
</style>
