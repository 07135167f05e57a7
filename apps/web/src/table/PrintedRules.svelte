<!-- The rules that a casino would print on the cloth, on its curve or, where room is short, in one line. -->
<script lang="ts">
  import { describeRule, type Rules } from '@soft17/rules';

  const { rules, brief = false }: { rules: Rules; brief?: boolean } = $props();

  const id = $props.id();
  const sign = (field: keyof Rules) => describeRule(field, rules[field]);
  const oddity = $derived(
    rules.ties === 'dealer' ? sign('ties') : rules.insurance ? sign('insurance') : sign('decks'),
  );
</script>

{#if brief}
  <p><b>{sign('blackjackPays')}</b> <span>&nbsp;· {sign('dealer')}</span> <span>&nbsp;· {oddity}</span></p>
{:else}
  <svg viewBox="0 0 400 62" role="img" aria-label="{sign('blackjackPays')}. {sign('dealer')}. {oddity}.">
    <path id="{id}-pays" d="M0 2Q200 48 400 2" />
    <path id="{id}-dealer" d="M0 22Q200 68 400 22" />
    <path class="line" d="M8 33Q200 78 392 33" />
    <text class="pays"><textPath href="#{id}-pays" startOffset="50%">{sign('blackjackPays')}</textPath></text>
    <text><textPath href="#{id}-dealer" startOffset="50%">{sign('dealer')} · {oddity}</textPath></text>
  </svg>
{/if}

<style>
  /* A rule that does not fit wraps out of sight, whole. */
  p {
    position: absolute;
    inset: auto 0 -4px;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    height: 14px;
    overflow: hidden;
    font-size: min(12px, 3.2cqw);
    line-height: 14px;
    white-space: nowrap;
    user-select: none;
  }

  b {
    color: var(--gold);
    font-weight: 400;
  }

  svg {
    display: block;
    flex: none;
    width: min(100%, 30rem);
    margin: 0 auto;
    font-size: 13px;
    text-anchor: middle;
    user-select: none;
  }

  path {
    fill: none;
  }

  .line {
    stroke: var(--gold);
    opacity: 0.4;
  }

  text {
    fill: var(--felt-text);
    opacity: 0.85;
  }

  .pays {
    fill: var(--gold);
    font-size: 15px;
    font-weight: 700;
    letter-spacing: 0.12em;
    text-transform: uppercase;
  }
</style>
