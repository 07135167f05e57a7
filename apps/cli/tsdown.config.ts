import { defineConfig } from 'tsdown';

// The workspace packages are private, so they are inlined. What stays outside is in the root package's
// `dependencies`. That includes XState, so that `roundMachine` runs on the same copy as its user's actors.
const shared = {
  fixedExtension: false,
  report: false,
  deps: { alwaysBundle: /^@soft17\//, neverBundle: ['xstate'], onlyBundle: false as const },
};

export default defineConfig([
  { ...shared, entry: ['src/cli.ts', 'src/batch-worker.ts'], dts: false },
  { ...shared, entry: 'src/library.ts', tsconfig: 'tsconfig.library.json', dts: { eager: true } },
]);
