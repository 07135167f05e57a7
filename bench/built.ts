// The benchmark times the build, since that is what users run.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const DIST = new URL('../apps/cli/dist/', import.meta.url);

export const library: typeof import('../apps/cli/src/library.ts') = await import(
  new URL('library.js', DIST).href
);

/** Runs a `soft17` command in a new process, and returns its JSON output. */
export const command = (args: readonly string[], input = ''): string =>
  execFileSync(process.execPath, [fileURLToPath(new URL('cli.js', DIST)), ...args, '--json'], {
    input,
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
