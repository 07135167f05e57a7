import { InputError, parseInput, quote, words } from '@soft17/rules';
import { MAX_BANKROLL, within } from './job.ts';
import { COUNT_REACH } from './playbook.ts';
import { samplesOf, statistics, type Tally } from './tally.ts';

/**
 * Bets in units at true counts of 0, +1, +2 and so on. The first also serves for lower counts and the last for
 * higher ones. A bet of 0 watches the round instead of playing it.
 */
export type Spread = readonly number[];

const MAX_BET = 1000;

/** A spread written as a range bets the least up to +1, and rises evenly to the most at +5. */
const RAMP = [0, 0, 0.25, 0.5, 0.75, 1];

const betSchema = within('whole number', 0, MAX_BET);

function parseBet(word: string): number {
  if (!/^\d+$/.test(word)) {
    throw new InputError(
      `spread: ${quote(word)} is not a bet; write a range like 1-8 or a list like 1,1,2,4,8`,
    );
  }
  return parseInput(betSchema, Number(word), 'spread');
}

/** Reads a range, "1-8", or a list of bets from a true count of 0 up, "1,1,2,4,8". */
export function parseSpread(text: string): Spread {
  const range = /^(\d+)\s*(?:[-–:]|to)\s*(\d+)$/i.exec(text.trim());
  const bets = (range?.slice(1) ?? words(text)).map(parseBet);
  if (bets.length > COUNT_REACH + 1) throw new InputError(`spread: give at most ${COUNT_REACH + 1} bets`);
  if (!bets.some((bet) => bet > 0)) throw new InputError('spread: give at least one bet above 0');
  return range ? RAMP.map((share) => Math.round(bets[0] + share * (bets[1] - bets[0]))) : bets;
}

const betAt = (spread: Spread, trueCount: number): number =>
  spread[Math.min(Math.max(trueCount, 0), spread.length - 1)];

/** What a bet spread came to. Money is in betting units, and rounds that were only watched count as rounds. */
export interface SpreadSummary {
  readonly averageBet: number;
  /** The net result as a share of all first bets. */
  readonly edge: number;
  /** The result of 100 rounds: its mean, how well that is known, and how far one such stretch strays. */
  readonly per100: { readonly mean: number; readonly standardError: number; readonly deviation: number };
  /** The chance of ever losing the whole bankroll, playing on for good with the same bets. */
  readonly riskOfRuin: number;
  /** From the lowest true count met to the highest. `ev` is per unit bet; `share` is of all rounds. */
  readonly byCount: readonly {
    readonly trueCount: number;
    readonly share: number;
    readonly bet: number;
    readonly ev: number;
    readonly standardError: number;
  }[];
}

/** The diffusion formula, which is sound while the bankroll is many times the top bet. */
const riskOfRuin = (mean: number, deviation: number, bankroll: number): number =>
  mean > 0 ? Math.exp((-2 * mean * bankroll) / deviation ** 2) : 1;

/** The size of a bet does not change the cards, so one counted tally answers for every spread and bankroll. */
export function summarizeSpread(tally: Tally, spread: Spread, bankroll: number): SpreadSummary {
  parseInput(within('number', 1, MAX_BANKROLL), bankroll, 'bankroll');
  const round = statistics(samplesOf(tally, (trueCount) => betAt(spread, trueCount)));
  const byCount = [...tally]
    .sort(([a], [b]) => a - b)
    .map((entry) => {
      const [trueCount] = entry;
      const { count, mean, standardError } = statistics(samplesOf(new Map([entry])));
      return {
        trueCount,
        share: count / round.count,
        bet: betAt(spread, trueCount),
        ev: mean,
        standardError,
      };
    });
  const averageBet = byCount.reduce((sum, { share, bet }) => sum + share * bet, 0);
  return {
    averageBet,
    edge: averageBet && round.mean / averageBet,
    per100: {
      mean: 100 * round.mean,
      standardError: 100 * round.standardError,
      deviation: 10 * round.deviation,
    },
    riskOfRuin: averageBet && riskOfRuin(round.mean, round.deviation, bankroll),
    byCount,
  };
}
