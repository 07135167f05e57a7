<script lang="ts" module>
  /** The chips in dollars, in the colours that casinos use. */
  export const CHIPS = [
    { units: 1, colour: '#f2efe6', ink: '#24407a' },
    { units: 5, colour: '#c22030', ink: '#ffffff' },
    { units: 25, colour: '#1b7f45', ink: '#ffffff' },
    { units: 100, colour: '#22262b', ink: '#ffffff' },
    { units: 500, colour: '#6d3fb0', ink: '#ffffff' },
  ];
</script>

<!-- A chip seen from above, as wide as its place. -->
<script lang="ts">
  const { units, colour, ink }: (typeof CHIPS)[number] = $props();
</script>

<svg viewBox="-24 -24 48 48" aria-hidden="true">
  <circle r="23.5" fill={colour} stroke="rgb(128 128 128 / 0.6)" />
  <circle r="20.5" fill="none" stroke={ink} stroke-width="5" pathLength="18" stroke-dasharray="1 2" />
  <circle r="15.5" fill="none" stroke={ink} opacity="0.55" />
  <text y="5" fill={ink} textLength={units >= 100 ? 24 : undefined} lengthAdjust="spacingAndGlyphs">
    {units}
  </text>
</svg>

<style>
  svg {
    display: block;
    border-radius: 50%;
    box-shadow: 0 2px 3px rgb(0 0 0 / 0.35);
    font-family: Arial, Helvetica, 'Liberation Sans', sans-serif;
    font-size: 14.5px;
    font-weight: 700;
    text-anchor: middle;
  }
</style>
