<script lang="ts">
  import { type Rules, rulesKey } from '@soft17/rules';
  import { selectOnFocus } from '../../select-on-focus.ts';
  import { settings } from '../../settings.ts';
  import Dialog from '../../shell/Dialog.svelte';
  import { linkToTable } from './link.ts';

  const { rules, onclose }: { rules: Rules; onclose: () => void } = $props();

  const name = $derived(settings.value.ruleSets.find((set) => rulesKey(set.rules) === rulesKey(rules))?.name);
  const address = $derived(new URL(linkToTable({ rules, name }), location.href).href);

  let outcome = $state('');

  async function copy() {
    try {
      await navigator.clipboard.writeText(address);
      outcome = 'Copied.';
    } catch {
      outcome = 'This browser does not allow copying. Select the link and copy it yourself.';
    }
  }
</script>

<Dialog title="Share this table" {onclose}>
  <p>The link holds these rules{name ? ' and their name' : ''}, and nothing else of yours.</p>
  <input aria-label="Link" readonly value={address} {@attach selectOnFocus} />
  <div class="row">
    <button class="button primary" onclick={copy}>Copy link</button>
    <span aria-live="polite">{outcome}</span>
  </div>
</Dialog>
