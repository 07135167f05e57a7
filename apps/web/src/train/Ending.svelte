<!-- The page that ends a drill: its score, and what to do next. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { shortcut } from '../shortcut.ts';

  interface Props {
    title: string;
    score?: { right: number; of: number; within?: string };
    /** A line or two under the score. */
    status: Snippet;
    advice?: string;
    /** What Enter does. */
    next: { name: string; start: () => void };
    onagain?: () => void;
    onchoose: () => void;
    /** More panels. */
    children?: Snippet;
  }

  const { title, score, status, advice, next, onagain, onchoose, children }: Props = $props();

  /** A tap or a key that was meant for the last hand must not dismiss the summary. */
  let settled = $state(false);
  $effect(() => {
    const timer = setTimeout(() => (settled = true), 500);
    return () => clearTimeout(timer);
  });
</script>

<svelte:window onkeydown={(event) => shortcut(event) === 'enter' && settled && next.start()} />

<div class={['page', { fresh: !settled }]}>
  <section class="panel">
    <h1 tabindex="-1" {@attach (heading) => heading.focus()}>{title}</h1>
    <div role="status">
      {#if score}<p class="score"><b>{score.right} of {score.of}</b> right {score.within}</p>{/if}
      {@render status()}
    </div>
    {#if advice}<p>{advice}</p>{/if}
    <div class="row">
      <button class="button primary" onclick={next.start}>{next.name}</button>
      {#if onagain}<button class="button" onclick={onagain}>Again</button>{/if}
      <button class="button" onclick={onchoose}>Other drills</button>
    </div>
  </section>
  {@render children?.()}
</div>

<style>
  .page {
    max-width: 42rem;
  }

  .fresh {
    pointer-events: none;
  }

  .score b {
    font-size: 2.2rem;
    line-height: 1.2;
  }
</style>
