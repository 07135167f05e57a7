import { describeRule, RULE_FIELDS, type Rules } from '@soft17/rules';
import { CHART_ROWS, type Formula, rowCells, rowName, UPCARDS } from '@soft17/strategy';
import Papa from 'papaparse';
import { upcardSign } from '../../coaching/chart-words.ts';
import { legendOf, playsOf } from './cells.ts';

/** The library's own pattern misses a formula that has a line break in it. */
const FORMULA = /^[=+\-@\t\r]/;

/** The chart, then what it is for and how to read it. Every row has as many fields as the heading. */
export function chartCsv(name: string, rules: Rules, formula: Formula): string {
  const fields = ['Hand', ...UPCARDS.map(upcardSign)];
  const data = [
    ...CHART_ROWS.map(({ kind, row }) => [
      rowName(kind, row),
      ...rowCells(formula, kind, row).map(({ code }) => code),
    ]),
    ['Table', name],
    ['House edge (%)', Number((-100 * formula.formulaEv).toFixed(3))],
    ...RULE_FIELDS.map((field) => ['Rule', describeRule(field, rules[field])]),
    ...legendOf(formula).map((cell) => ['Key', cell.code, playsOf(cell)]),
  ].map((row) => fields.map((_, column) => row[column] ?? ''));
  // Without the byte-order mark, Excel does not read a name as UTF-8.
  return Papa.BYTE_ORDER_MARK + Papa.unparse({ fields, data }, { escapeFormulae: FORMULA });
}

export const csvFileName = (name: string): string =>
  `${['soft17', ...(name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [])].join('-')}.csv`;
