<script lang="ts">
  import { linkTo } from '../link.ts';
  import { capitalised } from '../words.ts';

  const { views, current }: { views: readonly string[]; current: string } = $props();
</script>

<nav aria-label="Strategy">
  {#each views as view (view)}
    <a href={linkTo('strategy', { view })} aria-current={view === current}>{capitalised(view)}</a>
  {/each}
</nav>

<style>
  nav {
    display: flex;
    flex: 1 1 22rem;
    border-radius: var(--radius);
    background: var(--sunken);
  }

  a {
    display: grid;
    flex: 1 1 auto;
    place-items: center;
    min-height: var(--touch);
    border: 2px solid transparent;
    border-radius: var(--radius);
    color: var(--muted);
    font-size: min(0.95rem, 3.8cqw);
    font-weight: 600;
    text-decoration: none;
  }

  a[aria-current='true'] {
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
