<!-- A line or two beside a sign for right, wrong, nearly right or a hint. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from '../shell/Icon.svelte';

  const SIGNS = { hint: 'help', right: 'right', wrong: 'close', near: 'close' } as const;

  const { tone, children }: { tone: keyof typeof SIGNS; children: Snippet } = $props();
</script>

<div class={['verdict', tone]}>
  <Icon name={SIGNS[tone]} />
  <p>{@render children()}</p>
</div>

<style>
  .verdict {
    --tone: var(--accent);
    display: flex;
    gap: 0.45rem;
  }

  .verdict > :global(svg) {
    color: var(--tone);
    stroke-width: 2.6;
  }

  .right {
    --tone: var(--good);
  }

  .wrong {
    --tone: var(--bad);
  }

  .near {
    --tone: var(--warn);
  }

  .right :global(strong),
  p :global(b) {
    color: var(--tone);
  }
</style>
