// The benchmark times the build, since that is what users run.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { Worker } from 'node:worker_threads';
import type * as Library from '../apps/cli/src/library.ts';

const DIST = new URL('../apps/cli/dist/', import.meta.url);

// The library gets a thread without tsx. That loader detaches a buffer, after which V8 checks every typed array access.
const thread = new Worker(new URL('library-thread.js', import.meta.url), {
  execArgv: [],
  workerData: new URL('library.js', DIST).href,
});
thread.unref();

/** The milliseconds of each of these calls of a library function. */
export async function timeCalls<Name extends 'solve' | 'hint'>(
  name: Name,
  calls: readonly Parameters<(typeof Library)[Name]>[],
): Promise<number[]> {
  thread.postMessage({ name, calls });
  const [times] = await once(thread, 'message');
  return times;
}

/** Runs a `soft17` command in a new process, and returns its JSON output. */
export const command = (args: readonly string[], input = ''): string =>
  execFileSync(process.execPath, [fileURLToPath(new URL('cli.js', DIST)), ...args, '--json'], {
    input,
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
