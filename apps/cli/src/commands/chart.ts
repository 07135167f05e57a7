import { describeRule, RULE_FIELDS, signedPercent } from '@soft17/rules';
import { type Chart, chartOf, type Code, deriveFormula, UPCARDS, valueSign } from '@soft17/strategy';
import { type GameOptions, rulesName } from '../rules-option.ts';
import { columns, print, printJson, type Style, styled, wrapped } from '../terminal.ts';

const CODES: Record<Code, { meaning: string; style: Style }> = {
  H: { meaning: 'hit', style: 'reset' },
  S: { meaning: 'stand', style: 'yellow' },
  P: { meaning: 'split', style: 'cyan' },
  Dh: { meaning: 'double, else hit', style: 'green' },
  Ds: { meaning: 'double, else stand', style: 'green' },
  Rh: { meaning: 'surrender, else hit', style: 'magenta' },
  Rs: { meaning: 'surrender, else stand', style: 'magenta' },
  Rp: { meaning: 'surrender, else split', style: 'magenta' },
};

const LABEL_WIDTH = 8;
const CELL_WIDTH = 4;

const cell = (code: Code): string => styled(CODES[code].style, code.padEnd(CELL_WIDTH));

function section(title: string, rows: Chart['hard'], label: (row: string) => string): string[] {
  const upcards = UPCARDS.map((up) => valueSign(up).padEnd(CELL_WIDTH)).join('');
  return [
    styled('bold', (title.padEnd(LABEL_WIDTH) + upcards).trimEnd()),
    ...Object.entries(rows).map(([row, codes]) =>
      (`  ${label(row)}`.padEnd(LABEL_WIDTH) + codes.map(cell).join('')).trimEnd(),
    ),
    '',
  ];
}

export function printChart({ rules, json }: GameOptions): void {
  const chart = chartOf(deriveFormula(rules));
  if (json) return printJson(chart);

  const { hard, soft, pairs } = chart;
  const used = new Set([hard, soft, pairs].flatMap((rows) => Object.values(rows).flat()));
  const codes = (Object.keys(CODES) as Code[]).filter((code) => used.has(code));
  print(
    styled('bold', wrapped(rulesName(rules))),
    wrapped(RULE_FIELDS.map((field) => `${describeRule(field, rules[field])}.`).join(' ')),
    '',
    `${' '.repeat(LABEL_WIDTH)}Dealer shows`,
    ...section('Hard', hard, (total) => total.padStart(2)),
    ...section('Soft', soft, (total) => total),
    ...section('Pairs', pairs, (card) => `${card},${card}`),
    ...codes.map((code) => `  ${cell(code)}${CODES[code].meaning}`),
    '',
    'Average result of a round from a full shoe, as a share of the bet:',
    ...columns('lr', [
      ['Following this chart', signedPercent(chart.formulaEv, 3)],
      ['Best play for the exact cards', signedPercent(chart.ev, 3)],
    ]),
  );
}
