import { fileURLToPath } from 'node:url';
import { type Plugin, runnerImport } from 'vite';

const NAME = 'default-course.json';
const SOURCE = fileURLToPath(new URL('../src/solver/course.ts', import.meta.url));

/**
 * Every first visit is at the default table, where a slow phone would spend half of the load on solving it.
 * So the build solves that table, and the page downloads the result beside the script.
 */
export const defaultCourse = (): Plugin => ({
  name: 'soft17:default-course',
  apply: 'build',
  async buildStart() {
    const { module } = await runnerImport<typeof import('../src/solver/course.ts')>(SOURCE);
    this.emitFile({ type: 'asset', name: NAME, source: JSON.stringify(module.solveCourse()) });
  },
  transformIndexHtml(_, { bundle = {} }) {
    const file = Object.values(bundle).find((file) => file.type === 'asset' && file.names.includes(NAME));
    const attrs = { id: 'default-course', rel: 'preload', as: 'fetch', crossorigin: true };
    return [{ tag: 'link', injectTo: 'head', attrs: { ...attrs, href: file?.fileName } }];
  },
});
