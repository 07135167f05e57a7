<!-- How the running-count drill is to deal. It opens as it was last practised. -->
<script lang="ts">
  import { DEALINGS, runningSkill } from '@soft17/coach';
  import { progress } from '../coaching/progress.ts';
  import { linkTo } from '../link.ts';
  import { DRILL_TITLES } from '../train/plan.ts';
  import { capitalised } from '../words.ts';
  import { DEALING_NAMES, PACE_IDS, perCard, runningLink } from './running-words.ts';

  const { onstart, onchoose }: { onstart: (link: string) => void; onchoose: () => void } = $props();

  const [last] = DEALINGS.flatMap((dealing) =>
    PACE_IDS.map((pace) => ({
      dealing,
      pace,
      at: progress.value.memories[runningSkill(dealing, pace)]?.at ?? 0,
    })),
  ).sort((a, b) => b.at - a.at);

  let dealing = $state(last.dealing);
  let pace = $state(last.pace);
</script>

<div class="page">
  <section class="panel">
    <h1>{DRILL_TITLES.running}</h1>
    <p>
      Add 1 for each 2 to 6, and take 1 away for each ten or ace. The cards stop now and then, and you give
      the count. <a href={linkTo('train', { drill: 'hilo' })}>New to counting?</a>
    </p>
    <fieldset>
      <legend class="small muted">Cards</legend>
      {#each DEALINGS as id (id)}
        <label class="choice">
          <input type="radio" name="dealing" value={id} bind:group={dealing} />
          <strong>{DEALING_NAMES[id].name}</strong> <small class="muted">{DEALING_NAMES[id].about}</small>
        </label>
      {/each}
    </fieldset>
    <fieldset>
      <legend class="small muted">Speed</legend>
      {#each PACE_IDS as id (id)}
        <label class="choice">
          <input type="radio" name="pace" value={id} bind:group={pace} />
          <strong>{capitalised(id)}</strong> <small class="muted">{perCard(id)}</small>
        </label>
      {/each}
    </fieldset>
    <div class="row">
      <button class="button primary" onclick={() => onstart(runningLink(dealing, pace))}>Deal</button>
      <button class="button" onclick={onchoose}>Other drills</button>
    </div>
  </section>
</div>

<style>
  .page {
    max-width: 42rem;
  }

  fieldset {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.5rem;
    margin: 0;
    padding: 0;
    border: 0;
  }

  legend {
    padding: 0 0 0.3rem;
    font-weight: 700;
  }

  .choice {
    grid-template-columns: auto minmax(0, 1fr);
    align-content: start;
    column-gap: 0.5rem;
    padding-inline: 0.6rem;
    line-height: 1.25;
    cursor: pointer;
  }

  .choice:has(:checked) {
    border-color: var(--accent);
    background: var(--accent-soft);
  }

  small {
    grid-column: 2;
  }

  .primary {
    min-width: 7rem;
  }
</style>
