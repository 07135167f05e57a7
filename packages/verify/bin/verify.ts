// Runs the checks on every core: `npm run verify`, or `npm run verify -- solver` for those with a word in their name.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { checks } from '../src/checks.ts';

/** The largest walk holds about 600 MB, so more at once could exhaust a laptop. */
const MOST_CORES = 6;

interface Report {
  readonly passed: boolean;
  readonly text: string;
}

function run(name: string): Report {
  try {
    const [check] = checks().filter((check) => check.name === name);
    return { passed: true, text: check.run() };
  } catch (error) {
    return { passed: false, text: (error as Error).message };
  }
}

async function runApart(name: string): Promise<Report> {
  let report: Report = { passed: false, text: 'ended without a result' };
  // Most snapshots die young, and a roomy nursery spares collecting them.
  const execArgv = [...process.execArgv, '--max-semi-space-size=64'];
  const child = fork(fileURLToPath(import.meta.url), [name], { execArgv });
  child.on('message', (message: Report) => (report = message));
  await once(child, 'close');
  return report;
}

const secondsSince = (start: number) => `${((performance.now() - start) / 1000).toFixed(0)} s`;

async function runAll(word: string): Promise<boolean> {
  const all = checks().map(({ name }) => name);
  const waiting = all.filter((name) => name.toLowerCase().includes(word.toLowerCase()));
  const count = waiting.length;
  if (!count) {
    console.error(`No check has "${word}" in its name. The checks are:\n${all.join('\n')}`);
    return false;
  }
  const cores = Math.min(availableParallelism(), MOST_CORES, count);
  console.log(`Running ${count} of ${all.length} checks, ${cores} at a time.`);
  let passes = 0;
  const work = async () => {
    for (let name = waiting.shift(); name; name = waiting.shift()) {
      const start = performance.now();
      const { passed, text } = await runApart(name);
      passes += Number(passed);
      console.log(
        `${passed ? 'ok  ' : 'FAIL'} ${name.padEnd(26)} ${secondsSince(start).padStart(5)}  ${text}`,
      );
    }
  };
  await Promise.all(Array.from({ length: cores }, work));
  console.log(`${passes} of ${count} passed in ${secondsSince(0)}.`);
  return passes === count;
}

const word = process.argv.slice(2).join(' ');
if (process.send) process.send(run(word));
else process.exitCode = (await runAll(word)) ? 0 : 1;
