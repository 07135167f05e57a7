import { fileURLToPath } from 'node:url';
import { type Plugin, runnerImport } from 'vite';
import type * as Layouts from './diagram-layout.ts';

const NAME = 'virtual:diagram';
const ID = `\0${NAME}`;

/** Serves the statechart's layout as `virtual:diagram`, so that ELK runs in the build and never in the app. */
export const diagram = (): Plugin => ({
  name: 'soft17:diagram',
  resolveId: (name) => (name === NAME ? ID : undefined),
  async load(id) {
    if (id !== ID) return undefined;
    // The workspace packages are TypeScript source, which Node cannot import by itself.
    const { module, dependencies } = await runnerImport<typeof Layouts>(
      fileURLToPath(new URL('diagram-layout.ts', import.meta.url)),
      { environments: { inline: { resolve: { noExternal: [/^@soft17\//] } } } },
    );
    for (const file of dependencies) this.addWatchFile(file);
    return `export default ${JSON.stringify(await module.layOut())};`;
  },
});
