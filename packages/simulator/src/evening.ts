import { BET, hundredths, type Sample, samplesOf, statistics, type Tally } from './tally.ts';

/** Where the bankroll ended, over many evenings. Money is in bets. */
export interface EveningSummary {
  readonly evenings: number;
  readonly mean: number;
  /** The ends that 5%, half and 95% of evenings did not exceed. */
  readonly low: number;
  readonly median: number;
  readonly high: number;
  /** Shares of evenings that ended with more than they began, and with less than one bet. */
  readonly ahead: number;
  readonly broke: number;
  /** For a plot: equal bins with no gaps, each the share of ends from `from` up to, but not including, `to`. */
  readonly bins: readonly { readonly from: number; readonly to: number; readonly share: number }[];
}

function quantile(ends: readonly Sample[], rank: number): number {
  let passed = 0;
  return ends.find(([, times]) => (passed += times) >= rank)?.[0] ?? 0;
}

/** Summarizes the tally of a job with `evenings`, whose bankroll this is. */
export function summarizeEvenings(tally: Tally, bankroll: number, mostBins = 40): EveningSummary {
  const ends = samplesOf(tally);
  const { count, mean, share } = statistics(ends);
  const [lowest, highest] = [Math.floor(quantile(ends, 1)), Math.floor(quantile(ends, count))];
  // Bins are a whole number of bets wide; any other width would catch the whole-bet results unevenly.
  const width = Math.ceil((highest - lowest + 1) / mostBins);
  const bins = Array.from({ length: Math.ceil((highest - lowest + 1) / width) }, (_, index) => {
    const [from, to] = [lowest + index * width, lowest + (index + 1) * width];
    return { from, to, share: share((end) => end >= from && end < to) };
  });
  return {
    evenings: count,
    mean,
    low: quantile(ends, 0.05 * count),
    median: quantile(ends, 0.5 * count),
    high: quantile(ends, 0.95 * count),
    ahead: share((end) => end > hundredths(bankroll) / BET),
    broke: share((end) => end < 1),
    bins,
  };
}
