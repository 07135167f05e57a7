import { describeRule, grouped, InputError, percent, signed, signedPercent } from '@soft17/rules';
import {
  MARGIN,
  MAX_BANKROLL,
  MAX_ROUNDS,
  MAX_SEED,
  parseSpread,
  playbookOf,
  type SpreadSummary,
  summarize,
  summarizeSpread,
  type Summary,
} from '@soft17/simulator';
import { chooseCountedPlay, choosePlay, deriveFormula, takesInsurance } from '@soft17/strategy';
import { availableParallelism } from 'node:os';
import { parseWhole } from '../number-option.ts';
import { type GameOptions, rulesName } from '../rules-option.ts';
import { columns, print, printJson, styled, withProgress, wrapped } from '../terminal.ts';
import { runOnThreads } from '../threads.ts';
import { indicesOf } from './indices.ts';

interface Options extends GameOptions {
  readonly rounds: string;
  readonly seed: string;
  readonly workers?: string;
  readonly spread?: string;
  readonly indices?: boolean;
  readonly bankroll?: string;
}

const MAX_WORKERS = 256;

/** True counts rarer than this are left out of the table for people. */
const RARE = 0.002;

const flatLines = ({ ev, standardError, win, push, loss }: Summary, exact: number): string[] =>
  columns('ll', [
    ['Result per bet', `${signedPercent(ev, 3)} ± ${percent(MARGIN * standardError, 3)} (95% confidence)`],
    ['The chart’s exact value', `${signedPercent(exact, 3)} from a full shoe`],
    ['Rounds', `${percent(win, 2)} won, ${percent(push, 2)} pushed, ${percent(loss, 2)} lost`],
  ]);

const countingLines = (summary: SpreadSummary, bankroll: number): string[] => [
  ...columns('rrrrl', [
    ['True count', 'Rounds', 'Bet', 'Edge'],
    ...summary.byCount
      .filter(({ share }) => share >= RARE)
      .map(({ trueCount, share, bet, ev, standardError }) => [
        signed(trueCount),
        percent(share, 1),
        String(bet),
        signedPercent(ev, 2),
        `± ${percent(MARGIN * standardError, 2)}`,
      ]),
  ]),
  '',
  ...columns('ll', [
    ['Average bet', `${summary.averageBet.toFixed(2)} units`],
    ['Edge', `${signedPercent(summary.edge, 3)} of the money bet`],
    [
      'Per 100 rounds',
      `${signed(summary.per100.mean, 2)} ± ${(MARGIN * summary.per100.standardError).toFixed(2)} units (95% confidence)`,
    ],
    ['Swing', `${summary.per100.deviation.toFixed(1)} units per 100 rounds (standard deviation)`],
    ['Risk of ruin', `${percent(summary.riskOfRuin, 1)} with a bankroll of ${grouped(bankroll)} units`],
  ]),
];

export async function simulate(options: Options): Promise<void> {
  const { rules } = options;
  const rounds = parseWhole('--rounds', options.rounds, 1, MAX_ROUNDS);
  const seed = parseWhole('--seed', options.seed, 0, MAX_SEED);
  const workers = parseWhole('--workers', options.workers ?? String(availableParallelism()), 1, MAX_WORKERS);
  const counts = options.spread !== undefined || options.indices === true;
  const spread = parseSpread(options.spread ?? '1');
  const bankroll = parseWhole('--bankroll', options.bankroll ?? '1000', 1, MAX_BANKROLL);
  if (options.bankroll !== undefined && !counts)
    throw new InputError('--bankroll: needs --spread or --indices');

  const formula = deriveFormula(rules);
  const indices = options.indices ? await indicesOf(rules, formula) : undefined;
  const playbook = playbookOf(rules, {
    play: (hand, up, hands, funded, count) =>
      indices
        ? chooseCountedPlay(rules, formula, indices, hand, up, hands, funded, count)
        : choosePlay(rules, formula, hand, up, hands, funded),
    insures: (count) => indices !== undefined && takesInsurance(indices, count),
    counts,
  });
  const started = performance.now();
  const tally = await withProgress('Simulating', (report) =>
    runOnThreads({ playbook, seed, rounds }, workers, report),
  );
  const seconds = (performance.now() - started) / 1000;

  const flat = summarize(tally);
  const counting = counts ? summarizeSpread(tally, spread, bankroll) : undefined;
  if (options.json) return printJson({ ...flat, seconds, counting });
  print(
    styled('bold', wrapped(rulesName(rules))),
    `${grouped(rounds)} rounds in ${seconds.toFixed(1)} s, seed ${seed}. ${describeRule('penetration', rules.penetration)}.`,
    '',
    ...(counting ? countingLines(counting, bankroll) : flatLines(flat, formula.formulaEv)),
  );
}
