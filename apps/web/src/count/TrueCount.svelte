<!-- The true-count drill. -->
<script lang="ts" module>
  let marks = $state(true);
</script>

<script lang="ts">
  import { askTrueCount, type Course, Session, TRAY_DRILL } from '@soft17/coach';
  import { formatCount, seededRandom } from '@soft17/rules';
  import { now, progress } from '../coaching/progress.ts';
  import { linkTo } from '../link.ts';
  import { newSeed } from '../seed.ts';
  import Ending from '../train/Ending.svelte';
  import { DRILL_TITLES } from '../train/plan.ts';
  import { countSitting } from './count-sitting.svelte.ts';
  import CountQuestion from './CountQuestion.svelte';
  import DiscardTray from './DiscardTray.svelte';
  import { division, inDecks } from './tray-words.ts';

  interface Props {
    course: Course;
    onstart: (link: string) => void;
    onchoose: () => void;
  }

  const { course, onstart, onchoose }: Props = $props();

  const sitting = countSitting(() => {
    const { rules } = course;
    const random = seededRandom(newSeed());
    const session = new Session(TRAY_DRILL, TRAY_DRILL, random);
    return {
      next() {
        const skill = session.next(progress.value, now());
        return skill && askTrueCount(rules, skill, random);
      },
      missed: () => session.missed(),
      length: () => session.length,
    };
  }, 800);

  const { decks } = $derived(course.rules);
  const { question, stage, results, right } = $derived(sitting);
  const misses = $derived(results.filter(({ question, given }) => given !== question.count));
</script>

{#if stage === 'done'}
  <Ending
    title="{DRILL_TITLES.true}: done"
    score={{ right, of: results.length }}
    next={misses.length
      ? { name: 'Another session', start: () => onstart(location.hash) }
      : { name: 'Go on to index plays', start: () => onstart(linkTo('train', { drill: 'indices' })) }}
    onagain={misses.length ? undefined : () => onstart(location.hash)}
    {onchoose}
  >
    {#snippet status()}
      <p class="muted">
        {#if misses.length}Judge the tray first, take that from the shoe, and only then divide.
        {:else if marks}No mistakes. A real tray has no deck marks, so try it without them.
        {:else}No mistakes, and without deck marks.{/if}
      </p>
    {/snippet}
    {#if misses.length}
      <section class="panel">
        <h2>What you missed</h2>
        {#each misses as { question, given }, at (at)}
          <p>{division(question)} <span class="muted">You said {formatCount(given)}.</span></p>
        {/each}
      </section>
    {/if}
  </Ending>
{:else}
  <CountQuestion
    title={DRILL_TITLES.true}
    {sitting}
    prompt="What is the true count? Divide by the decks left, to the nearest half, and round down."
    {onchoose}
  >
    <div class="scene">
      <div class="tray">
        <DiscardTray {decks} discarded={question.discarded} marks={marks || stage === 'waiting'} />
      </div>
      <div class="facts">
        <p aria-live="polite" aria-atomic="true">Running count <b>{formatCount(question.running)}</b></p>
        <p class="small">{inDecks(decks)} in play</p>
        <label class="field small"><input type="checkbox" bind:checked={marks} /> Deck marks</label>
      </div>
    </div>
    {#snippet working()}
      <p>
        The tray holds {decks === question.decksLeft
          ? 'only a few cards'
          : `about ${inDecks(decks - question.decksLeft)}`}, which leaves
        <strong>{inDecks(question.decksLeft)}</strong>.
      </p>
      <p>
        {division(question)}
        {#if question.count < 0 && question.count !== question.running / question.decksLeft}
          Below zero, down is away from zero.
        {/if}
      </p>
    {/snippet}
  </CountQuestion>
{/if}

<style>
  .scene {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 3cqw;
    height: 100%;
    padding: 0 0.6rem;
  }

  .tray {
    height: min(92cqh, 80cqw);
  }

  .facts {
    display: grid;
    justify-items: center;
    text-align: center;
  }

  b {
    display: block;
    color: var(--gold);
    font-size: min(3.2rem, 22cqh);
    line-height: 1.15;
  }

  .field {
    gap: 0.4rem;
  }

  input {
    accent-color: var(--gold);
  }
</style>
