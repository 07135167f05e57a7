<!-- The session in figures, beside the rounds that led to it. -->
<script lang="ts">
  import { linkTo } from '../../link.ts';
  import History from './History.svelte';
  import Session from './Session.svelte';
</script>

<div class="page">
  <div class="row">
    <h1>Review</h1>
    <a class="button primary" href={linkTo('play')}>Back to the table</a>
  </div>
  <Session />
  <History />
</div>

<style>
  .page {
    align-items: start;
  }

  .row {
    grid-column: 1 / -1;
    justify-content: space-between;
  }

  @container page (width >= 52rem) {
    .page {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
</style>
