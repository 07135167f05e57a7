<!-- The drill's name, how far it has come, and the score. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from '../shell/Icon.svelte';

  interface Props {
    title: string;
    right?: number;
    /** From 0 to 1. */
    done: number;
    onchoose: () => void;
    /** The same in words. */
    children: Snippet;
  }

  const { title, right, done, onchoose, children }: Props = $props();
</script>

<div class="bar">
  <h1>
    <button class="button quiet" aria-label="{title}: choose a drill" onclick={onchoose}>
      {title}<Icon name="more" />
    </button>
  </h1>
  <p class="small muted">
    {#if right !== undefined}<b>{right} right</b> ·{/if}
    {@render children()}
  </p>
  <i style:scale="{done} 1"></i>
</div>

<style>
  .bar {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin-bottom: 0.4rem;
    box-shadow: 0 3px var(--sunken);
  }

  h1 {
    font-size: 1rem;
  }

  button {
    gap: 0.1rem;
    margin-left: -0.3rem;
  }

  b {
    color: var(--good);
  }

  i {
    position: absolute;
    inset: 100% 0 -3px;
    background: var(--accent);
    transform-origin: left;
    transition: scale 200ms;
  }
</style>
