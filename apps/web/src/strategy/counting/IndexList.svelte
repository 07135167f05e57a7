<!-- The indices, the one most worth knowing first. -->
<script lang="ts">
  import { COUNT_CONVENTION } from '@soft17/rules';
  import { indexRule, type Indices } from '@soft17/strategy';
  import { linkTo } from '../../link.ts';
  import { percent } from '../../words.ts';
  import { FIRST_INDICES } from './deviation.ts';

  const { indices, done }: { indices?: Indices; done: number } = $props();

  let all = $state(false);

  const list = $derived(indices?.list ?? []);
  const shareOf = (some: typeof list) => worthOf(some) / (worthOf(list) || 1);
  const worthOf = (some: typeof list) => some.reduce((sum, { worth }) => sum + worth, 0);
</script>

<section class="panel" aria-labelledby="indices-title">
  <h2 id="indices-title">Indices for this table</h2>
  <p class="small muted">{COUNT_CONVENTION}</p>
  {#if indices}
    <p>
      Learn them from the top. The first {FIRST_INDICES} give {percent(shareOf(list.slice(0, FIRST_INDICES)))} of
      what all {list.length} are worth to someone who bets 1 to 8 units.
    </p>
    <a class="button" href={linkTo('train', { drill: 'indices' })}>Drill the indices</a>
    <table class="small">
      <thead>
        <tr><th scope="col">Rank</th><th scope="col">Play</th><th scope="col">Share</th></tr>
      </thead>
      <tbody>
        {#each all ? list : list.slice(0, FIRST_INDICES) as index, at (index)}
          {const [hand, rule] = $derived(indexRule(index).split(': '))}
          <tr>
            <td class="muted">{at + 1}</td>
            <td><b>{hand}</b><br />{rule}</td>
            <td>{percent(shareOf([index]), 1)}</td>
          </tr>
        {/each}
      </tbody>
    </table>
    <button class="button" onclick={() => (all = !all)}>
      {all ? `Show the best ${FIRST_INDICES}` : `Show all ${list.length}`}
    </button>
  {:else}
    <label class="stack">Working out the indices… <progress value={done}></progress></label>
  {/if}
</section>

<style>
  table {
    border-collapse: collapse;
  }

  th,
  td {
    padding: 0.3rem 0.25rem;
    border-bottom: 1px solid var(--line);
    text-align: left;
    vertical-align: top;
  }

  tr > :last-child {
    text-align: right;
  }

  progress {
    width: 100%;
    accent-color: var(--accent);
  }
</style>
