<!-- The running-count drill. -->
<script lang="ts">
  import {
    type Course,
    type Dealing,
    type Pace,
    PACES,
    RUNNING_LENGTH,
    RunningCount,
    runningSkill,
  } from '@soft17/coach';
  import { cardName, formatCount, seededRandom } from '@soft17/rules';
  import { newSeed } from '../seed.ts';
  import Hand from '../table/Hand.svelte';
  import Ending from '../train/Ending.svelte';
  import { DRILL_TITLES } from '../train/plan.ts';
  import { countSitting } from './count-sitting.svelte.ts';
  import CountQuestion from './CountQuestion.svelte';
  import PlayedRound from './PlayedRound.svelte';
  import { DEALING_NAMES, PACE_IDS, perCard, runningLink } from './running-words.ts';
  import Tagged from './Tagged.svelte';

  interface Props {
    course: Course;
    dealing: Dealing;
    pace: Pace;
    onstart: (link: string) => void;
    onchoose: () => void;
  }

  const { course, dealing, pace, onstart, onchoose }: Props = $props();

  /** Milliseconds to read where the count starts, before the first card. */
  const LEAD_IN = 1500;

  const sitting = countSitting(() => {
    const cards = new RunningCount(course, dealing, seededRandom(newSeed()));
    const skill = runningSkill(dealing, pace);
    const next = (asked: number) => (asked < RUNNING_LENGTH ? { skill, ...cards.next() } : undefined);
    return { next, length: () => RUNNING_LENGTH };
  }, 700);
  const { question, stage, right } = $derived(sitting);

  /**
   * The sight that is on the table: −1 before the first, and past the last when it is time to answer. Someone who
   * comes back from another page sees the open question's cards again from the first.
   */
  let place = $derived(question && -1);
  let paused = $state(false);
  const sight = $derived(place < 0 ? undefined : question.sights.at(place));
  const running = $derived(stage === 'asking' && place < question.sights.length);
  const start = $derived(question.shuffled ? 'A fresh shoe: start from' : 'Carry on from');

  $effect(() => {
    if (!running || paused) return;
    const timer = setTimeout(() => place++, sight ? sight.cards.length * PACES[pace] : LEAD_IN);
    return () => clearTimeout(timer);
  });

  const faster = $derived(right === RUNNING_LENGTH ? PACE_IDS.at(PACE_IDS.indexOf(pace) + 1) : undefined);
  const again = () => onstart(location.hash);
</script>

<!-- No card goes by behind a dialog or another window. -->
<svelte:document
  onvisibilitychange={() => (paused ||= running)}
  onfocusin={() => (paused ||= running && document.querySelector('[role=dialog]') !== null)}
/>

{#if stage === 'done'}
  <Ending
    title="{DRILL_TITLES.running}: done"
    score={{ right, of: RUNNING_LENGTH }}
    advice={right < RUNNING_LENGTH
      ? 'One slip stays in the count until the shuffle, so get every count right before you go faster. It helps to let a high card and a low card cancel.'
      : undefined}
    next={faster
      ? { name: `Go faster: ${perCard(faster)}`, start: () => onstart(runningLink(dealing, faster)) }
      : { name: 'Another session', start: again }}
    onagain={faster && again}
    {onchoose}
  >
    {#snippet status()}<p class="muted">{DEALING_NAMES[dealing].name}, at {perCard(pace)}.</p>{/snippet}
  </Ending>
{:else}
  <CountQuestion
    title={DRILL_TITLES.running}
    {sitting}
    prompt={!running
      ? 'What is the running count?'
      : paused
        ? 'Paused.'
        : 'Count +1 for 2 to 6, and −1 for tens and aces.'}
    dealing={running ? { name: paused ? 'Resume' : 'Pause', run: () => (paused = !paused) } : undefined}
    {onchoose}
  >
    <div class="scene">
      {#if stage === 'waiting'}
        <div class="tagged"><Tagged cards={question.sights.flatMap(({ cards }) => cards)} sums /></div>
      {:else if sight}
        {#key sight}
          {#if sight.view}<PlayedRound view={sight.view} />{:else}<Hand cards={sight.cards} />{/if}
        {/key}
      {:else if running}
        <p>{start} <b>{formatCount(question.from)}</b></p>
      {:else}
        <p>Running count <b>{stage === 'passing' ? formatCount(question.count) : '?'}</b></p>
      {/if}
    </div>
    <p class="visually-hidden" aria-live="assertive">
      {#if sight}{sight.cards.map(cardName).join(', ')}{:else if running}{start}
        {formatCount(question.from)}{/if}
    </p>
    {#snippet working()}
      <p>
        You started from {formatCount(question.from)}, and these cards come to
        {formatCount(question.count - question.from)}.
      </p>
    {/snippet}
  </CountQuestion>
{/if}

<style>
  .scene {
    --card-width: min(45cqh, 42cqw, 11rem);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    place-items: center;
    height: 100%;
    padding: 0.5rem;
    text-align: center;
  }

  .tagged {
    --card-width: min(19cqh, 15cqw);
    --card-step: 0.5;
    max-width: 100%;
  }

  b {
    display: block;
    color: var(--gold);
    font-size: 3.2rem;
    line-height: 1.15;
  }
</style>
