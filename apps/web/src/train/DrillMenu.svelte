<script lang="ts">
  import { type Course, EXAM_LENGTH, leaksOf, reviewCount, risksOf } from '@soft17/coach';
  import { rulesKey } from '@soft17/rules';
  import type { CellId } from '@soft17/strategy';
  import { SvelteSet } from 'svelte/reactivity';
  import ChartGrid from '../coaching/ChartGrid.svelte';
  import { now, progress } from '../coaching/progress.ts';
  import { linkTo } from '../link.ts';
  import { knownTables, nameOfRules, settings } from '../settings.ts';
  import Dialog from '../shell/Dialog.svelte';
  import { counted } from '../words.ts';
  import { countedReviews, DRILL_TITLES, type DrillId, SPRINT_SECONDS, WHOLE_HANDS } from './plan.ts';

  interface Props {
    course: Course;
    current: DrillId;
    onstart: (link: string) => void;
    onclose: () => void;
  }

  const { course, current, onstart, onclose }: Props = $props();

  let reviews = $state.raw<Course>();
  $effect(() => void countedReviews(course).then((counted) => (reviews = counted?.course)));

  const risks = $derived(risksOf(reviews ?? course, progress.value, now()));
  const due = $derived(reviewCount(risks, now()));
  const mistakes = $derived(leaksOf(risks).length);

  const groups: Record<string, Partial<Record<DrillId, string | false>>> = $derived({
    'For you': {
      smart: due ? `${counted(due, 'review')}, and what would save you most` : 'What would save you most',
      mistakes: mistakes ? `${counted(mistakes, 'spot')} missed here or in play` : 'None at the moment',
    },
    ...(settings.value.counting && {
      Counting: {
        hilo: 'Hi-Lo in two minutes',
        running: 'Keep up with the cards',
        true: 'Judge the tray, then divide',
        indices: 'When the count changes the move',
      },
    }),
    'Part of the chart': {
      hard: 'No ace that counts 11',
      soft: 'An ace that counts 11',
      pairs: 'When to split',
      surrender: course.rules.surrender !== 'none' && 'When to give up half',
      cells: 'Pick them on the chart',
      changes: 'Coming from another table',
    },
    'At a real table': {
      many: 'Hands that have already hit',
      split: 'Playing each half',
      fallback: 'The best move is not allowed',
      hands: `${WHOLE_HANDS} rounds, each move graded`,
    },
    'Test yourself': {
      exam: `${EXAM_LENGTH} hands, then a report`,
      sprint: `All you can in ${SPRINT_SECONDS} seconds`,
    },
  });

  let step = $state<'cells' | 'changes'>();
  const picked = new SvelteSet<CellId>();

  function choose(drill: DrillId) {
    if (drill === 'cells' || drill === 'changes') step = drill;
    else onstart(linkTo('train', drill === 'smart' ? {} : { drill }));
  }
</script>

{#key step}
  <Dialog title={step ? DRILL_TITLES[step] : 'Choose a drill'} {onclose}>
    {#if step === 'cells'}
      <ChartGrid
        formula={course.formula}
        look={({ id, code, plays }) => ({
          text: code,
          label: plays.join(', else '),
          move: plays[0],
          pressed: picked.has(id),
        })}
        onpick={({ id }) => picked.delete(id) || picked.add(id)}
      />
      <button
        class="button primary start"
        aria-disabled={!picked.size}
        onclick={() => picked.size && onstart(linkTo('train', { drill: 'cells', cells: [...picked].join() }))}
      >
        {picked.size ? `Drill ${counted(picked.size, 'cell')}` : 'Pick the cells to drill'}
      </button>
    {:else if step === 'changes'}
      <p>
        Which table do you know already? You will get only the hands that are played differently at <b>
          {nameOfRules(course.rules)}
        </b>.
      </p>
      <div class="drills">
        {#each knownTables().filter(({ rules }) => rulesKey(rules) !== rulesKey(course.rules)) as { name }, index (index)}
          <button class="choice" onclick={() => onstart(linkTo('train', { drill: 'changes', from: name }))}>
            {name}
          </button>
        {/each}
      </div>
    {:else}
      {#each Object.entries(groups) as [heading, drills] (heading)}
        <h3 class="small muted">{heading}</h3>
        <div class="drills">
          {#each Object.entries(drills).filter(([, about]) => about) as [DrillId, string][] as [id, about] (id)}
            <button class="choice" aria-current={id === current} onclick={() => choose(id)}>
              <strong>{DRILL_TITLES[id]}</strong>
              <small class="muted">{about}</small>
            </button>
          {/each}
        </div>
      {/each}
    {/if}
  </Dialog>
{/key}

<style>
  .drills {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(9.5rem, 40%), 1fr));
    gap: 0.5rem;
  }

  h3 {
    margin-bottom: -0.4rem;
  }

  .choice {
    align-content: start;
    line-height: 1.25;
  }

  .start {
    position: sticky;
    bottom: 0;
    z-index: 2;
  }

  .start[aria-disabled='true'] {
    background: var(--sunken);
    color: var(--text);
    opacity: 1;
  }
</style>
