<script lang="ts">
  import { linkTo } from '../link.ts';
  import { PAGES, route } from '../route.svelte.ts';
  import { keptLink } from '../train/kept.ts';
  import Icon from './Icon.svelte';
  import { capitalised } from '../words.ts';
</script>

<nav aria-label="Pages">
  {#each PAGES as page (page)}
    {const back = $derived(page === 'train' && route.page !== page && keptLink())}
    <a href={back || linkTo(page)} aria-current={route.page === page ? 'page' : undefined}>
      <Icon name={page} />{capitalised(page)}
    </a>
  {/each}
</nav>

<style>
  nav {
    display: flex;
    grid-area: nav;
    padding-bottom: env(safe-area-inset-bottom);
    border-top: 1px solid var(--line);
    background: var(--surface);
  }

  a {
    display: flex;
    flex: 1;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    min-height: 3.25rem;
    color: var(--muted);
    font-size: 0.75rem;
    font-weight: 600;
    text-decoration: none;
    outline-offset: -3px;
  }

  a :global(svg) {
    font-size: 1rem;
  }

  a[aria-current] {
    color: var(--accent);
    box-shadow: inset 0 3px var(--accent);
  }

  @media (hover: hover) {
    a:hover {
      color: var(--accent);
    }
  }

  @media (width >= 52rem) or ((width >= 39rem) and (height < 30rem)) {
    nav {
      padding-bottom: 0;
      border-top: 0;
      border-bottom: 1px solid var(--line);
    }

    a {
      flex: none;
      min-width: var(--touch);
      min-height: 3rem;
      padding: 0 clamp(0.25rem, 2vw - 0.55rem, 0.4rem);
    }

    a[aria-current] {
      box-shadow: inset 0 -3px var(--accent);
    }
  }

  @media (width >= 60rem) {
    a {
      flex-direction: row;
      gap: 0.35rem;
      min-height: 3.25rem;
      padding: 0 0.75rem;
      font-size: 0.95rem;
    }
  }

  @media print {
    nav {
      display: none;
    }
  }
</style>
