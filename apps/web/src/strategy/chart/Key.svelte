<script lang="ts">
  import type { Formula } from '@soft17/strategy';
  import { legendOf, playsOf } from './cells.ts';

  const { formula, changedFrom }: { formula: Formula; changedFrom?: string } = $props();
</script>

<ul class="row small" aria-label="Key">
  {#each legendOf(formula) as cell (cell.code)}
    <li><i data-move={cell.plays[0]}>{cell.code}</i> {playsOf(cell)}</li>
  {/each}
  {#if changedFrom}<li class="changed"><i></i> changed from {changedFrom}</li>{/if}
</ul>

<style>
  ul {
    gap: 0.3rem 0.9rem;
    margin: 0;
    padding: 0;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.3rem;
    overflow-wrap: anywhere;
  }

  i {
    flex: none;
    width: 1.6rem;
    height: 1.3rem;
    border-radius: 4px;
    background: var(--move-soft);
    font-style: normal;
    font-weight: 600;
    line-height: 1.3rem;
    text-align: center;
    print-color-adjust: exact;
  }

  .changed i {
    box-shadow: inset 0 0 0 2px var(--text);
  }

  @media print {
    .changed {
      display: none;
    }
  }
</style>
