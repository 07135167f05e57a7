// Prints the table of docs/performance.md, which also explains the options.
import { execSync } from 'node:child_process';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { Bench } from 'tinybench';
import { type Case, CASES, type Work } from './cases.ts';

const { values, positionals: wanted } = parseArgs({
  allowPositionals: true,
  options: { peer: { type: 'string', multiple: true, default: [] } },
});

const peers = new Map(values.peer.map((peer) => peer.split(/=(.*)/s, 2) as [id: string, command: string]));
const unknown = [
  ...wanted.filter((start) => !CASES.some(({ id }) => id.startsWith(start))),
  ...[...peers.keys()].filter((peer) => !CASES.some(({ id }) => id === peer)),
];
if (unknown.length > 0) {
  console.error(`No case is called ${unknown[0]}. The cases are ${CASES.map(({ id }) => id).join(', ')}.`);
  process.exit(1);
}

/** The median, in ms. */
async function measure(work: Work, warmup: boolean): Promise<number> {
  const bench = new Bench({
    time: 1000,
    iterations: warmup ? 3 : 1,
    warmup,
    warmupTime: 1000,
    warmupIterations: 1,
    throws: true,
  });
  async function sample() {
    const started = bench.now();
    const own = await work();
    const spent = bench.now() - started;
    return { overriddenDuration: typeof own === 'number' ? own : spent, overriddenIterationCost: spent };
  }
  const [{ result }] = await bench.add('work', sample).run();
  if (result.state !== 'completed') throw new Error(`The benchmark ended as ${result.state}`);
  return result.latency.p50;
}

/** A peer times itself, so that its start-up is not held against it. Its figure is the last number it prints. */
function peerTime(command: string, { rated, size: [count] }: Case): number {
  const figure = Number(
    execSync(command, { encoding: 'utf8' })
      .match(/\d+(\.\d+)?/g)
      ?.at(-1),
  );
  if (!(figure > 0)) throw new Error(`${command} printed no figure`);
  return rated ? (1000 * count) / figure : figure;
}

const short = (number: number): string =>
  number.toLocaleString('en', {
    maximumSignificantDigits: 3,
    notation: number < 1e6 ? 'standard' : 'compact',
  });

function shown(ms: number, count: number, { rated }: Case): string {
  const time = ms < 1000 ? `${short(ms)} ms` : `${short(ms / 1000)} s`;
  return rated ? `${time}, ${short((1000 * count) / ms)}/s` : time;
}

console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.versions.node}\n`);
console.log('| Work | Usual size | Time | Ten times the size | Peer | Peer’s time ÷ ours |');
console.log('| --- | --- | --- | --- | --- | --- |');

for (const work of CASES.filter(
  ({ id }) => wanted.length === 0 || wanted.some((start) => id.startsWith(start)),
)) {
  const [count, unit] = work.size;
  const usual = await measure(work.prepare(count), true);
  const peerCommand = peers.get(work.id);
  const peer = peerCommand && peerTime(peerCommand, work);
  const tenfold = await measure(work.prepare(10 * count), false);
  const cells = [
    work.title,
    `${short(count)} ${unit}${count === 1 ? '' : 's'}`,
    shown(usual, count, work),
    shown(tenfold, 10 * count, work),
    ...(peer ? [shown(peer, count, work), `${(peer / usual).toFixed(1)}×`] : ['', '']),
  ];
  console.log(`| ${cells.join(' | ')} |`);
}
