<!-- The table in play: the bankroll, the felt, the coach and the controls. -->
<script lang="ts">
  import { formatCount, formatMoney } from '@soft17/rules';
  import { onMount } from 'svelte';
  import { indicesFor } from '../count/indices.ts';
  import { linkTo } from '../link.ts';
  import { nameOfRules, settings } from '../settings.ts';
  import { courseFor } from '../solver/solver.ts';
  import { watched } from '../watched.svelte.ts';
  import Cloth from './Cloth.svelte';
  import Coach from './Coach.svelte';
  import Controls from './Controls.svelte';
  import CountCheck from './CountCheck.svelte';
  import { preferences } from './game.ts';
  import { beat } from './playback.svelte.ts';
  import { sceneOf } from './scene.ts';
  import TableDialog from './TableDialog.svelte';
  import { Visit } from './visit.svelte.ts';
  import { Wager } from './wager.svelte.ts';

  const visit = new Visit();
  const wager = new Wager(
    () => visit.game.seats,
    () => visit.refuse(),
  );

  let arranging = $state(false);

  const { game, round, frame } = $derived(visit);
  const { rules, counting } = $derived(settings.value);
  const { view, shoe, live, shuffling, otherRules } = $derived(sceneOf(visit, rules));

  /** The more hands there are, the less room the felt gives up to the coach, who can scroll. */
  const hands = $derived(view.seats.flatMap((seat) => seat.hands).length);

  // The solver works ahead, while the cards are dealt and the user thinks.
  $effect(() => void visit.lesson);
  $effect(() => void (counting ? indicesFor(rules) : courseFor(rules)));

  // The docked statechart keeps step with the cards, so that it cannot show the hole card early.
  $effect(() => {
    const shown = frame ? frame.event + Number(visit.playback.eventIsOver) : undefined;
    watched.round = round && {
      rules: round.rules,
      bankroll: round.bankroll,
      events: round.events.slice(0, shown),
    };
  });

  onMount(() => () => {
    visit.playback.stop();
    watched.round = undefined;
  });
</script>

<div class="seated" style:--least-felt="min({hands > 5 ? 22 : hands > 2 ? 15 : 9}rem, 48cqh)">
  <div class="bar">
    <h1 class="visually-hidden">Free mode</h1>
    <p>
      <span class="muted">Bankroll</span>
      <b>{formatMoney(live ? view.bankroll : game.bankroll)}</b>
    </p>
    {#if counting && preferences.value.count === 'show'}
      <p>
        <span class="muted">Count</span>
        <b>{formatCount(shuffling ? 0 : shoe.running)}</b>
      </p>
      <p>
        <span class="muted">True</span>
        <b>{formatCount(shuffling ? 0 : shoe.trueCount)}</b>
      </p>
    {/if}
    <div class="links">
      <button class="button quiet" onclick={() => (arranging = true)}>Table</button>
      <a class="button quiet" href={linkTo('play', { show: 'review' })}>Review</a>
    </div>
  </div>
  <div class="cloth">
    <Cloth
      {view}
      {shoe}
      bets={live ? undefined : wager.shown}
      note={live && otherRules ? `This round ends under ${nameOfRules(view.rules)} rules.` : undefined}
      flight={beat() * 0.9}
    />
    {#if frame}
      <button class="skip" onclick={() => visit.playback.skip()}><span>Skip</span></button>
    {/if}
  </div>
  <Coach {visit} {view}>
    {#if counting && preferences.value.count === 'ask' && !live && !shuffling}
      {#key game.rounds}<CountCheck {shoe} round={game.rounds} />{/key}
    {/if}
  </Coach>
  <div class="visually-hidden" role="log" aria-label="Commentary">
    {#key game}{#each visit.said as line, place (place)}<p>{line}</p>{/each}{/key}
    {#if shuffling && shoe.cutAt < shoe.size}<p>The cut card is out, so the shoe will be shuffled.</p>{/if}
  </div>
  <div class="buttons"><Controls {visit} {wager} /></div>
</div>

{#if arranging}<TableDialog {visit} onclose={() => (arranging = false)} />{/if}

<style>
  .seated {
    display: grid;
    grid-template:
      'bar' auto 'cloth' minmax(var(--least-felt), 1fr) 'coach' minmax(5rem, auto)
      'buttons' auto / minmax(0, 1fr);
    height: 100%;
    max-width: 78rem;
    margin: 0 auto;
    padding: 0 0.6rem 0.55rem;
  }

  .bar {
    display: flex;
    grid-area: bar;
    align-items: center;
    gap: 0 0.75rem;
    padding: 0.1rem 0 0.1rem 0.25rem;
  }

  .bar p {
    display: grid;
    line-height: 1.15;
  }

  .bar span {
    font-size: 0.75rem;
  }

  .bar b {
    font-size: clamp(1rem, 4.4cqw, 1.1rem);
  }

  .links {
    display: flex;
    margin-left: auto;
  }

  .links > .quiet {
    padding: 0 0.4rem;
  }

  .cloth {
    position: relative;
    grid-area: cloth;
    margin-bottom: 0.45rem;
  }

  .buttons {
    grid-area: buttons;
    margin-top: 0.45rem;
  }

  /* A tap anywhere on the felt skips. */
  .skip {
    position: absolute;
    inset: 0;
    display: grid;
    place-content: end;
    /* Above the line of rules on a crowded felt. */
    padding: 0 0.35rem 1.15rem;
    border-radius: var(--radius-large);
    color: var(--felt-text);
    font-size: 0.75rem;
  }

  .skip span {
    padding: 0 0.45rem;
    border-radius: 1em;
    background: var(--felt-edge);
  }

  @container page ((width >= 52rem) or ((width >= 38rem) and (height < 28rem))) {
    .seated {
      grid-template:
        'cloth bar' auto 'cloth coach' minmax(5rem, 1fr) 'buttons coach' auto / minmax(0, 1fr)
        min(24rem, 36%);
      gap: 0.15rem 1rem;
      max-height: 54rem;
      padding: 0.75rem 1.25rem 1rem;
    }

    .bar {
      flex-wrap: wrap;
    }
  }
</style>
