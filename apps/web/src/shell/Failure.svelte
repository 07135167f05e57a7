<script lang="ts">
  const { error }: { error: unknown } = $props();
</script>

<div class="page" role="alert">
  <div class="panel">
    <h1>Something went wrong</h1>
    <p>{error instanceof Error ? error.message : String(error)}</p>
    <p class="muted">Whatever was saved is safe. Reload to carry on from there.</p>
    <div class="row">
      <button class="button primary" onclick={() => location.reload()}>Reload</button>
      <button class="button" onclick={() => location.assign(location.pathname)}>Go to the trainer</button>
    </div>
  </div>
</div>
