import { COUNT_CONVENTION, formatCount, type Rules } from '@soft17/rules';
import {
  deriveFormula,
  deriveIndices,
  type Formula,
  type Index,
  indexRows,
  type Indices,
} from '@soft17/strategy';
import { type GameOptions, rulesName } from '../rules-option.ts';
import { columns, print, printJson, styled, withProgress, wrapped } from '../terminal.ts';

/** About as many as people learn. The rest add little. */
const WORTH_LEARNING = 25;

export const indicesOf = (rules: Rules, formula: Formula): Promise<Indices> =>
  withProgress('Deriving indices', (report) =>
    deriveIndices(rules, formula, (done, all) => report(done / all)),
  );

const row = ({ cell, hand, up, fallback, index, move, below, worth }: Index): string[] => [
  cell === 'insurance' ? 'insurance' : `${hand} v ${up}${fallback ? ' *' : ''}`,
  formatCount(index),
  move,
  below,
  (100 * worth).toFixed(3),
];

export async function printIndices({ rules, json, all }: GameOptions & { all?: boolean }): Promise<void> {
  const indices = await indicesOf(rules, deriveFormula(rules));
  if (json) return printJson(indexRows(indices));

  const shown = all ? indices.list : indices.list.slice(0, WORTH_LEARNING);
  const notes = [
    shown.length < indices.list.length &&
      `These are the best ${shown.length} of ${indices.list.length}; --all lists every one.`,
    'Worth is what knowing an index adds to 100 rounds, in minimum bets, if you bet the true count from 1 to 8.',
    shown.some(({ fallback }) => fallback) && '* Where the first choice is not allowed, as with three cards.',
    COUNT_CONVENTION,
  ];
  print(
    styled('bold', wrapped(`Hi-Lo indices for ${rulesName(rules)}`)),
    '',
    ...columns('lrllr', [['Hand', 'Index', 'At or above', 'Below', 'Worth'], ...shown.map(row)]),
    ...notes.flatMap((note) => (note ? ['', wrapped(note)] : [])),
  );
}
