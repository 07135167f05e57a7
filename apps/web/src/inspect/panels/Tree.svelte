<!-- The diagram as a tree: a state holds the states within it, and the transitions that leave it. -->
<script lang="ts">
  import { activeStates } from '@soft17/round';
  import { SvelteSet } from 'svelte/reactivity';
  import {
    childrenOf,
    labelOf,
    leaving,
    ROOT,
    stateById,
    targetName,
    transitionById,
  } from '../model/chart.ts';
  import { visited } from '../playback.svelte.ts';
  import type { Session } from '../session.svelte.ts';

  const { session }: { session: Session } = $props();

  const active = $derived(activeStates(session.step.snapshot));
  // svelte-ignore state_referenced_locally
  const open = new SvelteSet(active);
  let focused = $state<string>();

  const within = (id: string) => [...childrenOf(id), ...leaving(id)];
  const rowsIn = (parent: string, level: number): Row[] =>
    within(parent).flatMap(({ id, description }, place, { length }) => [
      { id, description, parent, level, place, length, expandable: within(id).length > 0 },
      ...(open.has(id) ? rowsIn(id, level + 1) : []),
    ]);

  type Row = Record<'id' | 'description' | 'parent', string> &
    Record<'level' | 'place' | 'length', number> & { expandable: boolean };

  const rows = $derived(rowsIn(ROOT.id, 1));
  const tabStop = $derived(rows.find(({ id }) => id === focused) ?? rows[0]);

  function nameOf(id: string) {
    const transition = transitionById.get(id);
    return transition ? `${labelOf(transition)} → ${targetName(transition)}` : stateById.get(id)?.name;
  }

  const marksOf = (id: string) =>
    [
      stateById.get(id)?.initial && 'initial',
      stateById.get(id)?.final && 'final',
      id === session.step.transition?.id && 'just taken',
      active.includes(id) ? 'active' : visited.has(id) && 'visited',
      session.rulesOut(id) && 'never at this table',
    ].filter(Boolean);

  function choose({ id, expandable }: Row) {
    if (expandable && !(session.selected === id && open.delete(id))) open.add(id);
    session.selected = id;
  }

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }, at: number) {
    const row = rows[at];
    const focus = (to: number) => (event.currentTarget.parentElement?.children[to] as HTMLElement)?.focus();
    const action = {
      ArrowUp: () => focus(at - 1),
      ArrowDown: () => focus(at + 1),
      Home: () => focus(0),
      End: () => focus(rows.length - 1),
      ArrowRight: () => row.expandable && (open.has(row.id) ? focus(at + 1) : open.add(row.id)),
      ArrowLeft: () => open.delete(row.id) || focus(rows.findIndex(({ id }) => id === row.parent)),
      Enter: () => choose(row),
      ' ': () => choose(row),
    }[event.key];
    if (action) event.preventDefault();
    action?.();
  }
</script>

<div role="tree" aria-label="States and transitions">
  {#each rows as row, at (row.id)}
    <div
      role="treeitem"
      class={{ unreached: session.rulesOut(row.id) }}
      style:--level={row.level}
      tabindex={row === tabStop ? 0 : -1}
      aria-level={row.level}
      aria-posinset={row.place + 1}
      aria-setsize={row.length}
      aria-expanded={row.expandable ? open.has(row.id) : undefined}
      aria-selected={session.selected === row.id}
      aria-current={active.includes(row.id) ? 'true' : undefined}
      onfocus={() => (focused = row.id)}
      onclick={() => choose(row)}
      onkeydown={(event) => onkeydown(event, at)}
    >
      <code class={{ state: stateById.has(row.id) }}>{nameOf(row.id)}</code>
      <small class="muted">{marksOf(row.id).join(', ')}</small>
      <p class="muted">{row.description}</p>
    </div>
  {/each}
</div>

<style>
  [role='treeitem'] {
    position: relative;
    min-height: var(--touch);
    padding: 0.25rem 0.4rem 0.25rem calc(var(--level) * 0.9rem + 0.3rem);
    border-radius: 0.4rem;
    font-size: 0.82rem;
    line-height: 1.3;
    cursor: pointer;
    scroll-margin-bottom: 10rem;
  }

  [role='treeitem']:focus-visible {
    outline: 3px solid var(--focus) !important;
    outline-offset: -3px;
  }

  [aria-expanded]::before {
    content: '';
    position: absolute;
    top: 0.55rem;
    left: calc(var(--level) * 0.9rem - 0.5rem);
    border: 0.3rem solid transparent;
    border-right: 0;
    border-left: 0.4rem solid var(--muted);
  }

  [aria-expanded='true']::before {
    rotate: 90deg;
  }

  [aria-current] {
    background: var(--accent-soft);
  }

  [aria-selected='true'] {
    box-shadow: inset 0 0 0 2px var(--focus);
  }

  .state {
    font-weight: 700;
  }

  .unreached code {
    color: var(--muted);
    text-decoration: line-through;
  }

  small {
    font-size: 0.75rem;
    font-style: italic;
  }
</style>
