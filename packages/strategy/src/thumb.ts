import { ACE, type Play } from '@soft17/rules';
import { type RowKind, rowName, upcardName, UPCARDS } from './cell.ts';
import { type Formula, rowCells } from './formula.ts';

/** "a 6", "5 and 6", "2 to 6, 8 and 9", "9 to ace". The upcards are in the chart's order. */
function listUpcards(ups: readonly number[]): string {
  if (ups.length === 1) return upcardName(ups[0]);
  const runs: string[][] = [];
  UPCARDS.forEach((up, column) => {
    if (!ups.includes(up)) return;
    if (!ups.includes(UPCARDS[column - 1])) runs.push([]);
    runs[runs.length - 1].push(up === ACE ? 'ace' : String(up));
  });
  const items = runs.flatMap((run) => (run.length > 2 ? `${run[0]} to ${run.at(-1)}` : run));
  return items.length > 1 ? `${items.slice(0, -1).join(', ')} and ${items.at(-1)}` : items[0];
}

/** The order in which a rule names its plays. The last that it needs is left for "otherwise". */
const TELLING: readonly Play[] = ['surrender', 'split', 'double', 'stand', 'hit'];

/** A row of the chart in one line: "Hard 12: stand against 4 to 6, otherwise hit". */
export function ruleOfThumb(formula: Formula, kind: RowKind, row: number): string {
  const cells = rowCells(formula, kind, row);
  const groups = TELLING.map((play) => ({
    play,
    ups: cells.filter((cell) => cell.plays[0] === play).map((cell) => cell.up),
  })).filter(({ ups }) => ups.length);
  const clauses = groups.map(({ play, ups }, at) => {
    if (at < groups.length - 1) return `${play} against ${listUpcards(ups)}`;
    return `${at ? 'otherwise' : 'always'} ${play}`;
  });
  // Semicolons keep the clauses apart when the lists have commas of their own.
  const separator = clauses.some((clause) => clause.includes(',')) ? '; ' : ', ';
  return `${rowName(kind, row)}: ${clauses.join(separator)}`;
}
