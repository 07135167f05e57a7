import { render } from 'svelte/server';
import { expect, test } from 'vitest';
import Drawing from '../src/inspect/diagram/Drawing.svelte';
import { svgFile } from '../src/inspect/diagram/svg-file.ts';

test('docs/statechart.svg is the machine as it is now; `npm run diagram` rewrites it', async () => {
  await expect(svgFile(render(Drawing).body)).toMatchFileSnapshot('../../../docs/statechart.svg');
});
