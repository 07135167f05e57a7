<!-- The moves on either side of an index, with the present count marked. -->
<script lang="ts">
  import { formatCount } from '@soft17/rules';
  import { type Index, indexMove } from '@soft17/strategy';
  import { capitalised } from '../words.ts';
  import MoveStrip from './MoveStrip.svelte';

  const { index, trueCount }: { index: Index; trueCount?: number } = $props();

  // Only the counts up to the present one are known to share its move: a cell can have a second index.
  const counts = $derived(
    [...new Set([index.index - 1, index.index, trueCount ?? index.index])].sort((a, b) => a - b),
  );
</script>

<MoveStrip
  label="The move at each true count"
  columns={counts.map((count) => ({
    heading: `${count === trueCount ? 'Now ' : 'At '}${formatCount(count)}`,
    text: capitalised(indexMove(index, count)),
    moves: [indexMove(index, count)],
    marked: count === trueCount,
  }))}
/>
