// Runs the built command, as a user would.
import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';

const CLI = fileURLToPath(new URL('../dist/cli.js', import.meta.url));

export const start = (args: string[]): ChildProcessWithoutNullStreams =>
  spawn(process.execPath, [CLI, ...args]);

export async function soft17(args: string[], input = '') {
  const child = start(args);
  child.stdin.end(input);
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return { stdout, stderr, status: status as number };
}

/** The output of a command that is expected to succeed, with `--json`. */
export async function json(...args: string[]): Promise<unknown> {
  const { stdout, stderr, status } = await soft17([...args, '--json']);
  if (status !== 0 || stderr) throw new Error(`soft17 ${args.join(' ')} failed: ${stderr}`);
  return JSON.parse(stdout);
}
