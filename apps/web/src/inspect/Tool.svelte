<!-- A button that shows only an icon. -->
<script lang="ts" module>
  // Strokes on a 24 by 24 grid.
  const PATHS = {
    in: 'M5 12h14M12 5v14',
    out: 'M5 12h14',
    fit: 'M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5',
    follow: 'M12 6a6 6 0 1 0 0 12 6 6 0 0 0 0-12Zm0-4v4m0 12v4M2 12h4m12 0h4m-10 0v.1',
    back: 'M15 6l-6 6 6 6',
    forward: 'M9 6l6 6-6 6',
    rewind: 'M17 5 6 12l11 7Z',
    play: 'M7 5l11 7-11 7Z',
    pause: 'M8 5v14M16 5v14',
    close: 'M6 6l12 12M18 6 6 18',
  };
</script>

<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';

  const { icon, name, ...rest }: { icon: keyof typeof PATHS; name: string } & HTMLButtonAttributes = $props();
</script>

<button class="button quiet" aria-label={name} title={name} {...rest}>
  <svg viewBox="0 0 24 24" aria-hidden="true"><path d={PATHS[icon]} /></svg>
</button>

<style>
  button {
    flex: none;
  }

  svg {
    width: 1.35rem;
    fill: none;
    stroke: currentcolor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  [aria-pressed='true'] {
    color: var(--accent);
  }
</style>
