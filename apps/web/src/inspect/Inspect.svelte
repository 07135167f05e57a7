<script lang="ts">
  import { moveEvent, viewOf } from '@soft17/round';
  import { rulesKey } from '@soft17/rules';
  import { onDestroy, untrack } from 'svelte';
  import { freeMode } from '../play/open-round.ts';
  import { route } from '../route.svelte.ts';
  import { nameOfRules, settings } from '../settings.ts';
  import MoveButtons from '../table/MoveButtons.svelte';
  import Table from '../table/Table.svelte';
  import Caption from './Caption.svelte';
  import Diagram from './diagram/Diagram.svelte';
  import { EXAMPLES } from './model/examples.ts';
  import { emptyRound } from './model/sandbox.ts';
  import { readLink } from './model/sharing.ts';
  import { storyOf } from './model/story.ts';
  import Panels from './panels/Panels.svelte';
  import Part from './panels/Part.svelte';
  import { visited } from './playback.svelte.ts';
  import { Session } from './session.svelte.ts';
  import Transport from './Transport.svelte';

  const session = new Session(emptyRound(settings.value.rules));
  const live = $derived(freeMode.round);
  const { seats } = $derived(session.steps[session.last].snapshot.context);
  const hands = $derived(seats.flatMap((seat) => seat.hands).length);
  let tab = $state('Timeline');
  let page: HTMLElement;

  // The page opens on the round in its address, else on the round in free mode, else on an example.
  $effect(() => {
    const { query } = route;
    untrack(() => session.receive('link', () => readLink(query)));
  });
  const opened = freeMode.open().then(() => {
    if (session.title || session.notice) return;
    if (live) session.follow(live);
    else session.watch(EXAMPLES[0], settings.value.rules);
  });
  onDestroy(() => opened.then(() => session.pause()));

  $effect(() => {
    const round = live;
    untrack(() => round && session.following && session.follow(round));
  });

  // On a phone the panels are below the diagram, so a round that one of them opens is brought into view.
  $effect(() => {
    if (!session.title.startsWith('Sandbox')) page.scrollIntoView();
  });

  let house = rulesKey(settings.value.rules);
  $effect(() => {
    const { rules } = settings.value;
    if (rulesKey(rules) !== house) untrack(() => session.changeRules(rules));
    house = rulesKey(rules);
  });
</script>

{#snippet selection()}
  {#if session.selected}
    {const id = $derived(session.selected)}
    <Part
      {id}
      playback={session}
      onclose={() => (session.selected = undefined)}
      onvisit={(rules) => session.visit(id, rules)}
    />
  {/if}
{/snippet}

<div
  class="inspector"
  style:--cloth={hands > 4 ? '16rem' : hands + seats.length > 4 ? '11rem' : '6.5rem'}
  bind:this={page}
>
  <h1 class="visually-hidden">Inspect the statechart</h1>
  <div class="cloth"><Table view={viewOf(session.step.snapshot)} /></div>
  <div class="moves">
    <MoveButtons
      snapshot={session.step.resting}
      onmove={(move) => session.send(moveEvent(move))}
      onrefused={(reason) => session.say(reason)}
    >
      <button class="button primary" onclick={() => session.deal()}>Deal</button>
    </MoveButtons>
  </div>
  <div class="chart frame">
    <Caption>
      {#snippet heading()}
        {session.title || 'Sandbox'} · {nameOfRules(session.round.rules)}
        {#if session.title.startsWith('Example')}· Deal to play{/if}
      {/snippet}
      <p role="status" aria-busy={session.direction !== 0} class={{ error: session.notice?.failed }}>
        {session.notice?.text ?? storyOf(session.step)}
      </p>
    </Caption>
    <Diagram
      playback={session}
      bind:selected={session.selected}
      visited={tab === 'States' ? visited : undefined}
    >
      {#if tab !== 'States'}{@render selection()}{/if}
    </Diagram>
    <Transport playback={session} />
  </div>
  <div class="side frame"><Panels {session} bind:tab {selection} {live} /></div>
</div>

<style>
  .inspector {
    display: grid;
    grid-template:
      'cloth' var(--cloth) 'chart' max(18rem, 100cqh - var(--cloth) - 11.4rem) 'moves' auto 'side' min(
        25rem,
        100cqh - 1rem
      )
      / minmax(0, 1fr);
    gap: 0.4rem;
    padding: 0.4rem 0.5rem;
  }

  .cloth {
    grid-area: cloth;
  }

  .moves {
    grid-area: moves;
    container-type: inline-size;
  }

  .frame {
    overflow: clip;
    border: 1px solid var(--line);
    border-radius: var(--radius-large);
    background: var(--surface);
  }

  .chart {
    display: grid;
    grid-area: chart;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
  }

  .side {
    grid-area: side;
  }

  @container page (width >= 46rem) {
    .inspector {
      grid-template:
        'chart cloth' max(var(--cloth), 17cqh) 'chart moves' auto 'chart side' minmax(0, 1fr)
        / minmax(0, 1fr) clamp(22.2rem, 25cqw, 28rem);
      gap: 0.5rem;
      height: max(100cqh, 26rem + var(--cloth));
      padding: 0.5rem;
    }
  }

  /* On a low screen the diagram and its controls stay in sight while the other column scrolls. */
  @container page (width >= 46rem) and (orientation: landscape) {
    .chart {
      position: sticky;
      top: 0.5rem;
      max-height: calc(100cqh - 1rem);
    }
  }

  @container page (width >= 46rem) and (orientation: portrait) {
    .inspector {
      grid-template:
        'chart chart' minmax(0, 3fr) 'cloth side' minmax(var(--cloth), 1fr)
        'moves side' auto / 1fr 1fr;
    }
  }
</style>
