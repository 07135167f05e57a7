<!-- The learner's costliest mistakes, each with a way to drill it. -->
<script lang="ts">
  import { type Course, leakOf, type Risk, skillName } from '@soft17/coach';
  import { formatMoney } from '@soft17/rules';
  import { linkTo } from '../link.ts';
  import { capitalised } from '../words.ts';
  import { STAKED } from './staked.ts';

  interface Props {
    course: Course;
    leaks: readonly Risk[];
    onstart?: (link: string) => void;
  }

  const { course, leaks, onstart = (link) => location.assign(link) }: Props = $props();

  /** The missed skill among its neighbours in the row, so that the answer is not always the same. */
  function drillLink({ skill }: Risk): string {
    const row = (id: string) => id.split(' v ')[0];
    const near = course.skills.filter(
      (other) => row(other.id) === row(skill.id) && other.fallback === skill.fallback,
    );
    return linkTo('train', { drill: 'skills', skills: near.map(({ id }) => id).join() });
  }

  const cost = (leak: Risk) => {
    const cents = leakOf(leak) * STAKED;
    return cents < 1 ? 'under 1¢' : `about ${formatMoney(cents)}`;
  };
</script>

<ul>
  {#each leaks as leak (leak.skill.id)}
    {const name = $derived(skillName(course.formula, leak.skill))}
    <li>
      <p>
        {name}: <b data-move={leak.skill.move}>{capitalised(leak.skill.move)}</b>
        <small class="muted">Costs you {cost(leak)} in 100 rounds at $10</small>
      </p>
      <button class="button" aria-label="Drill this: {name}" onclick={() => onstart(drillLink(leak))}>
        Drill this
      </button>
    </li>
  {/each}
</ul>

<style>
  ul {
    margin: 0;
    padding: 0;
  }

  li {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.75rem;
    padding: 0.45rem 0;
  }

  li + li {
    border-top: 1px solid var(--line);
  }

  b {
    padding: 0 0.35rem;
    border-radius: 4px;
    background: var(--move-soft);
  }

  small {
    display: block;
  }

  button {
    flex: none;
    padding: 0 0.65rem;
    font-size: 0.9rem;
  }
</style>
