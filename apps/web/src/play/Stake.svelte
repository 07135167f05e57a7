<!-- Whose seat it is, and what it has at stake, as a pile of chips and in figures. -->
<script lang="ts">
  import { type Cents, formatMoney, toUnits } from '@soft17/rules';
  import { CHIPS } from './Chip.svelte';

  interface Props {
    /** Left out at a table of one. */
    name?: string;
    own: boolean;
    stake: Cents;
    insured: boolean;
  }

  const { name, own, stake, insured }: Props = $props();

  const TALLEST = 6;

  const pile = $derived.by(() => {
    let left = toUnits(stake);
    return CHIPS.toReversed()
      .flatMap((chip) => {
        const count = Math.floor(left / chip.units);
        left -= count * chip.units;
        return new Array<typeof chip>(count).fill(chip);
      })
      .slice(0, TALLEST);
  });
</script>

<div class={['stake', { own, named: name }]}>
  {#if name}<span>{name}</span>{/if}
  <b>
    <svg viewBox="0 0 24 24" aria-hidden="true">
      {#each pile as { colour, ink }, height (height)}
        <g transform="translate(12 {13 + pile.length - 2.2 * height})" fill={colour}>
          <path d="M-11 0v2a11 4.5 0 0 0 22 0v-2" stroke="rgb(0 0 0 / 0.5)" stroke-width="0.6" />
          <ellipse rx="11" ry="4.5" stroke="rgb(255 255 255 / 0.55)" stroke-width="0.5" />
          <ellipse rx="9.3" ry="3.6" fill="none" stroke={ink} stroke-width="1.5" stroke-dasharray="2.5 4.6" />
        </g>
      {/each}
    </svg>{formatMoney(stake)}{insured ? ', insured' : ''}
  </b>
</div>

<style>
  .stake {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: end;
    /* It may overhang a narrow hand, but never widens the seat. */
    width: 0;
    height: 30px;
    white-space: nowrap;
  }

  b {
    display: flex;
    align-items: center;
    gap: 0.3em;
  }

  svg {
    flex: none;
    width: 1.7em;
    overflow: visible;
  }

  .named {
    font-size: 11.5px;
    line-height: 13px;
  }

  .named svg {
    width: 13px;
  }

  .own {
    color: var(--gold);
  }
</style>
