import { learn, NO_PROGRESS } from '@soft17/coach';
import { parseRules, PRESET_IDS, type RulesInput } from '@soft17/rules';
import { emptyBackup, readBackup, writeBackup } from '../apps/web/src/storage/backup-format.ts';
import { command, timeCalls } from './built.ts';
import { answers, partShoe, type Question, questions, records } from './inputs.ts';

/** The piece of work that is timed. If it returns a number, that is its own measure of its time, in ms. */
export type Work = () => unknown;

export interface Case {
  /** Names the case on the command line. */
  readonly id: string;
  readonly title: string;
  /** The usual size, and what it counts. */
  readonly size: readonly [count: number, unit: string];
  /** Whether to report a rate as well as a time. A peer then prints its rate instead of its time. */
  readonly rated?: boolean;
  /** Makes the inputs, which is not timed. */
  prepare(count: number): Work;
}

/** The first shoe is full, and the others are partly dealt. */
const solving = (id: string, title: string, rules: RulesInput): Case => ({
  id,
  title: `\`solve\`, ${title}`,
  size: [1, 'shoe'],
  prepare(count) {
    const { decks } = parseRules(rules);
    const shoes = Array.from({ length: count }, (_, seed) => (seed ? partShoe(decks, seed) : undefined));
    const solveAll = () =>
      timeCalls(
        'solve',
        shoes.map((shoe) => [rules, shoe]),
      );
    return async () => (await solveAll()).reduce((sum, time) => sum + time);
  },
});

/** The least of three timings, so that the slowest hand is not merely the one that met a pause. */
const timeHint = async ({ rules, request }: Question): Promise<number> =>
  Math.min(...(await timeCalls('hint', Array(3).fill([rules, request]))));

const hinting = (id: string, unit: string, count: number): Case => ({
  id,
  title: `\`hint\`, the slowest ${unit}`,
  size: [count, unit],
  prepare(count) {
    const asked = questions(count, unit === 'pair');
    return async () => {
      let slowest = 0;
      for (const question of asked) slowest = Math.max(slowest, await timeHint(question));
      return slowest;
    };
  },
});

const simulating = (id: string, title: string, options: string[]): Case => ({
  id,
  title: `\`soft17 simulate\`, \`vegas\`, ${title}`,
  size: [20e6, 'round'],
  rated: true,
  prepare: (count) => () =>
    1000 *
    JSON.parse(command(['simulate', '--rules', 'vegas', '--rounds', String(count), ...options])).seconds,
});

/** One process for each set of rules: `vegas`, then the presets in turn. */
const commanding = (id: string): Case => ({
  id,
  title: `\`soft17 ${id}\`, with start-up`,
  size: [1, 'game'],
  prepare: (count) => () =>
    ['vegas', ...PRESET_IDS].slice(0, count).forEach((rules) => command([id, '--rules', rules])),
});

export const CASES: readonly Case[] = [
  solving('solve-two-hands', 'six decks, S17, two hands', {
    base: 'vegas',
    dealer: 'stands-soft-17',
    maxHands: 2,
  }),
  solving('solve-vegas', '`vegas`', 'vegas'),
  solving('solve-mud', '`mud`', 'mud'),
  hinting('hint-hand', 'hand', 100),
  hinting('hint-pair', 'pair', 20),
  simulating('simulate-one', 'one worker', ['--workers', '1']),
  simulating('simulate-two', 'two workers', ['--workers', '2']),
  simulating('simulate-counting', 'counting, one worker', ['--workers', '1', '--spread', '1-8']),
  {
    id: 'replay',
    title: '`soft17 replay`, with start-up',
    size: [1000, 'round'],
    rated: true,
    prepare(count) {
      const lines = records(count);
      return () => command(['replay', '-'], lines);
    },
  },
  commanding('chart'),
  commanding('indices'),
  {
    id: 'backup-export',
    title: 'Writing a backup',
    size: [10_000, 'answer'],
    prepare(count) {
      const backup = { ...emptyBackup(), answers: answers(count) };
      return () => writeBackup(backup);
    },
  },
  {
    id: 'backup-import',
    title: 'Reading a backup and rebuilding progress',
    size: [10_000, 'answer'],
    prepare(count) {
      const file = new Blob([writeBackup({ ...emptyBackup(), answers: answers(count) })]);
      return async () => learn(NO_PROGRESS, (await readBackup(file)).answers);
    },
  },
];
