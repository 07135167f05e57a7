<!-- Asks before something that cannot be undone. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Dialog from './Dialog.svelte';

  interface Props {
    title: string;
    /** What the confirming button says. */
    action: string;
    onconfirm: () => void;
    onclose: () => void;
    children: Snippet;
  }

  const { title, action, onconfirm, onclose, children }: Props = $props();

  function confirm() {
    onconfirm();
    onclose();
  }
</script>

<Dialog {title} {onclose}>
  {@render children()}
  <div class="row">
    <button class="button" onclick={onclose}>Cancel</button>
    <button class="button danger" onclick={confirm}>{action}</button>
  </div>
</Dialog>
