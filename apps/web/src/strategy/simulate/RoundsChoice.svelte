<script lang="ts">
  let { rounds = $bindable() }: { rounds: number } = $props();

  const words = new Intl.NumberFormat('en-US', { notation: 'compact', compactDisplay: 'long' });
</script>

<label>
  Rounds
  <select bind:value={rounds}>
    {#each [1e6, 1e7, 1e8, 1e9] as count (count)}<option value={count}>{words.format(count)}</option>{/each}
  </select>
</label>
