<!-- What the step means, under a line that says whose round it is. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { heading, children }: { heading: Snippet; children: Snippet } = $props();
</script>

<div class="caption">
  <div class="heading small muted">{@render heading()}</div>
  <div class="story">{@render children()}</div>
</div>

<style>
  .caption {
    padding: 0.35rem 0.85rem;
    border-bottom: 1px solid var(--line);
    line-height: 1.3;
    container-type: inline-size;
  }

  .heading {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .story {
    min-height: 2lh;
    font-size: 0.88rem;
    font-weight: 600;
    overflow-wrap: anywhere;
  }

  @container (width >= 48rem) {
    .story {
      min-height: 1lh;
      font-size: 0.95rem;
    }
  }
</style>
