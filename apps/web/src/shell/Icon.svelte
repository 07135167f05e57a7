<script lang="ts" module>
  // Strokes on a 24 by 24 grid.
  const PATHS = {
    train: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18Zm0 5a4 4 0 1 0 0 8 4 4 0 0 0 0-8Zm0 3.9v.2',
    play: 'M10 3h8a2 2 0 0 1 2 2v11a2 2 0 0 1-2 2h-8a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2ZM4 7v11a3 3 0 0 0 3 3h8M14 7l2.5 3.5L14 14l-2.5-3.5Z',
    inspect: 'M3 4h8v6H3Zm10 10h8v6h-8ZM11 7h6v7M7 10v7h6',
    strategy: 'M4 4h16v16H4Zm0 5.3h16M4 14.7h16M9.3 4v16m5.4-16v16',
    progress: 'M4 4v16h16M8 15l4-5 3 3 5-7',
    settings: 'M4 7h9m4 0h3M4 17h3m4 0h9M15 5a2 2 0 1 0 0 4 2 2 0 0 0 0-4ZM9 15a2 2 0 1 0 0 4 2 2 0 0 0 0-4Z',
    help: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18ZM9.5 9.5a2.5 2.5 0 1 1 3.7 2.2c-.8 .5-1.2 1-1.2 1.8m0 3v.1',
    close: 'M6 6l12 12M18 6 6 18',
    right: 'M5 12.5l4.5 4.5L19 7.5',
    more: 'M7 10l5 5 5-5',
  };
</script>

<script lang="ts">
  const { name }: { name: keyof typeof PATHS } = $props();
</script>

<svg viewBox="0 0 24 24" aria-hidden="true"><path d={PATHS[name]} /></svg>

<style>
  svg {
    flex: none;
    width: 1.35em;
    height: 1.35em;
    fill: none;
    stroke: currentcolor;
    stroke-width: 1.9;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
