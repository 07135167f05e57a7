<!-- The cloth. It fills its place and is a size container, so what lies on it can scale with it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children?: Snippet } = $props();
</script>

<section class="felt" aria-label="Table">{@render children?.()}</section>

<style>
  .felt {
    position: relative;
    height: 100%;
    overflow: hidden;
    border-radius: var(--radius-large);
    background: var(--felt) radial-gradient(ellipse at 50% 35%, transparent 35%, var(--felt-edge) 120%);
    box-shadow: inset 0 0 0 1px rgb(0 0 0 / 0.25);
    color: var(--felt-text);
    container: felt / size;
  }
</style>
