import { clearLine, cursorTo } from 'node:readline';
import { styleText } from 'node:util';

/** Messages repeat people's input, whose control characters a terminal would obey. */
export const printable = (text: string): string => text.replace(/\p{Cc}+/gu, ' ');

/** Reports an error, and makes the command exit with a failure when it ends. */
export function complain(message: string): void {
  process.exitCode = 1;
  process.stderr.write(`error: ${printable(message)}\n`);
}

export function print(...lines: string[]): void {
  process.stdout.write(`${lines.join('\n')}\n`);
}

export const printJson = (value: unknown): void => print(JSON.stringify(value));

export type Style = Parameters<typeof styleText>[0];

/** Colour only on a terminal that has it; `NO_COLOR` turns it off. */
export const styled = (style: Style, text: string): string =>
  process.stdout.isTTY && process.stdout.hasColors() ? styleText(style, text) : text;

/** Lines up rows of cells: to the left or right as each letter of `alignment` (`l` or `r`) says. */
export function columns(alignment: string, rows: readonly (readonly string[])[]): string[] {
  const widths = [...alignment].map((_, at) => Math.max(...rows.map((row) => row[at]?.length ?? 0)));
  const pad = (cell: string, at: number) =>
    alignment[at] === 'r' ? cell.padStart(widths[at]) : cell.padEnd(widths[at]);
  return rows.map((row) => `  ${row.map(pad).join('   ')}`.trimEnd());
}

const LINE_WIDTH = 80;

/** Breaks prose between words, so that it fits a standard terminal. */
export const wrapped = (text: string): string =>
  text.replace(new RegExp(`(.{1,${LINE_WIDTH}})(?: |$)`, 'g'), '$1\n').trimEnd();

const BAR_WIDTH = 30;

/** Runs work that reports the share it has done. On a terminal a bar shows it, and is gone at the end. */
export async function withProgress<Result>(
  label: string,
  work: (report: (done: number) => void) => Result | Promise<Result>,
): Promise<Result> {
  const { stderr } = process;
  let shown = '';
  function show(text: string): void {
    if (!stderr.isTTY || text === shown) return;
    shown = text;
    cursorTo(stderr, 0);
    stderr.write(text);
    clearLine(stderr, 1);
  }
  try {
    return await work((done) => {
      const bar = '█'.repeat(Math.floor(done * BAR_WIDTH)).padEnd(BAR_WIDTH, '░');
      show(`${label} ${bar} ${Math.floor(done * 100)}%`);
    });
  } finally {
    show('');
  }
}
