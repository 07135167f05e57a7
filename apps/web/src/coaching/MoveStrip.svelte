<!-- A row of moves under their headings, one of them marked. -->
<script lang="ts">
  import type { Move } from '@soft17/rules';

  interface Column {
    readonly heading: string;
    readonly text: string;
    /** The first choice, then its fallbacks. */
    readonly moves: readonly Move[];
    readonly marked: boolean;
  }

  const { label, columns }: { label: string; columns: readonly Column[] } = $props();
</script>

<table aria-label={label}>
  <thead>
    <tr>
      {#each columns as { heading, marked } (heading)}<th scope="col" class={{ marked }}>{heading}</th>{/each}
    </tr>
  </thead>
  <tbody>
    <tr>
      {#each columns as { heading, text, moves, marked } (heading)}
        <td data-move={moves[0]} class={{ marked }} title={moves.join(', else ')}>
          <span aria-hidden="true">{text}</span><span class="visually-hidden">{moves.join(', else ')}</span>
        </td>
      {/each}
    </tr>
  </tbody>
</table>

<style>
  table {
    width: 100%;
    table-layout: fixed;
    border-spacing: 2px 0;
    font-size: 0.8rem;
    text-align: center;
  }

  th {
    padding: 0;
    color: var(--muted);
    font-weight: 400;
  }

  th.marked {
    color: var(--text);
    font-weight: 800;
  }

  td {
    position: relative;
    padding: 0.2rem 0;
    border-radius: 4px;
    background: var(--move-soft);
    font-weight: 600;
  }

  td.marked {
    background: var(--move);
    color: white;
    outline: 2px solid var(--text);
  }
</style>
