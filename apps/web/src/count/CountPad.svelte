<!-- Takes a count by touch or by keyboard. It has its own keys because a phone's number keyboard has no minus. -->
<script lang="ts">
  import { shortcut } from '../shortcut.ts';
  import { PAUSE } from '../train/sitting.svelte.ts';
  import { flipSign, parseCount } from './typed-count.ts';

  interface Props {
    /** The field's name, such as "Running count". */
    label: string;
    onanswer: (count: number) => void;
    /** While locked, no count is taken. */
    locked?: boolean;
    /** Takes the place of Check while locked. */
    action?: { name: string; run: () => void };
  }

  const { label, onanswer, locked = false, action }: Props = $props();

  const DIGITS = [...'1234567890'];
  const LONGEST = 4;

  let field = $state<HTMLInputElement>();
  let text = $state('');
  let submittedAt = -Infinity;

  /** Takes the focus, unless another dialog has it. */
  function focus() {
    const dialog = document.querySelector('[role=dialog]');
    if (field && (!dialog || dialog.contains(field))) field.focus({ preventScroll: true });
  }

  $effect(() => {
    if (!locked) focus();
  });

  /** Typing a count works wherever the focus has strayed to. */
  function onkeydown(event: KeyboardEvent) {
    const typing =
      event.target instanceof Element && event.target.matches('textarea, input:not([type=checkbox])');
    if (/^[\d+-]$/.test(event.key) && !typing) focus();
    if (shortcut(event) === 'enter') field?.form?.requestSubmit();
  }

  function edit(next: string) {
    field?.setCustomValidity('');
    if (!locked && next.length <= LONGEST) text = next;
  }

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    if (locked) {
      // The second tap of a double tap on Check must not dismiss a mistake.
      if (event.timeStamp - submittedAt > PAUSE) action?.run();
      return;
    }
    if (!text.trim()) return;
    const count = parseCount(text);
    if (count === undefined) {
      field?.setCustomValidity('A count is a whole number, such as 3 or −2.');
      field?.reportValidity();
      return;
    }
    submittedAt = event.timeStamp;
    text = '';
    onanswer(count);
  }
</script>

<svelte:window {onkeydown} />

{#snippet key(sign: string, next: () => string, name?: string)}
  <!-- The focus stays in the field, so that Enter checks the count and does not repeat this key. -->
  <button
    type="button"
    class="button"
    aria-label={name}
    aria-disabled={locked}
    onmousedown={(event) => event.preventDefault()}
    onclick={() => edit(next())}
  >
    {sign}
  </button>
{/snippet}

<form novalidate {onsubmit}>
  {#each DIGITS as digit (digit)}{@render key(digit, () => text + digit)}{/each}
  {@render key('+/−', () => flipSign(text), '+/−, change the sign')}
  <input
    bind:this={field}
    bind:value={() => text, edit}
    aria-label={label}
    placeholder={locked ? '' : '?'}
    inputmode="none"
    autocomplete="off"
    maxlength={LONGEST}
    readonly={locked}
    onkeydown={(event) => event.repeat && event.key === 'Enter' && event.preventDefault()}
  />
  {@render key('←', () => text.slice(0, -1), 'Delete')}
  <button
    class="button primary"
    aria-disabled={locked && !action}
    onmousedown={(event) => event.preventDefault()}
  >
    {(locked && action?.name) || 'Check'}
  </button>
</form>

<style>
  form {
    display: grid;
    grid-auto-rows: 3rem;
    grid-template-columns: repeat(5, minmax(0, 1fr));
    gap: 0.45rem;
    width: 100%;
    max-width: 34rem;
    margin: 0 auto;
  }

  .button {
    padding: 0;
    font-size: 1.2rem;
    user-select: none;
  }

  .primary {
    grid-column: span 2;
    font-size: 1.05rem;
  }

  form > input {
    min-width: 0;
    padding: 0;
    border-color: var(--muted);
    font-size: 1.4rem;
    font-weight: 700;
    text-align: center;
  }
</style>
