<!-- A row of results. -->
<script lang="ts">
  const { figures }: { figures: readonly (readonly [name: string, value: string, note?: string])[] } =
    $props();
</script>

<dl>
  {#each figures as [name, value, note], index (index)}
    <div>
      <dt class="small muted">{name}</dt>
      <dd>
        <b>{value}</b>{#if note}<small class="muted">{note}</small>{/if}
      </dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
    margin: 0;
  }

  div {
    flex: 1;
    padding: 0.5rem 0.6rem;
    border-radius: var(--radius);
    background: var(--page);
  }

  dd {
    display: grid;
    margin: 0;
  }

  b {
    font-size: 1.2rem;
    white-space: nowrap;
  }
</style>
