<!-- Something to learn, coloured and marked by how well it is known, as on the mastery map. -->
<script lang="ts">
  import { masteryOf, type SkillId } from '@soft17/coach';
  import { now, progress } from '../coaching/progress.ts';
  import { MASTERY_LOOKS } from '../coaching/mastery.ts';

  const { skill, name }: { skill: SkillId; name: string } = $props();

  const level = $derived(masteryOf(progress.value.memories[skill], now()));
</script>

<span
  class="level small"
  style:background={MASTERY_LOOKS[level].background}
  title={MASTERY_LOOKS[level].about}
>
  {name}<span class="visually-hidden">: {level}</span>
  <b aria-hidden="true">{MASTERY_LOOKS[level].mark}</b>
</span>

<style>
  .level {
    position: relative;
    display: flex;
    justify-content: space-between;
    gap: 0.3rem;
    padding: 0.2rem 0.45rem;
    border-radius: 4px;
  }
</style>
