/** How often each result came up. Results are whole hundredths of a bet. */
export type Histogram = Map<number, number>;

/**
 * Histograms by the true count at which the bet was placed; without counting, everything is under 0. All of
 * it is whole numbers, so tallies add up to the same in any order.
 */
export type Tally = Map<number, Histogram>;

/** Results are counted in hundredths of the round's first bet. */
export const BET = 100;

export const hundredths = (bets: number): number => Math.round(bets * BET);

const add = (histogram: Histogram, result: number, times: number): Histogram =>
  histogram.set(result, (histogram.get(result) ?? 0) + times);

export function record(tally: Tally, trueCount: number, result: number, times: number): void {
  tally.set(trueCount, add(tally.get(trueCount) ?? new Map(), result, times));
}

export function addTally(whole: Tally, part: Tally): void {
  part.forEach((histogram, trueCount) => {
    histogram.forEach((times, result) => record(whole, trueCount, result, times));
  });
}

/** A result in bets or units, and how many times it came up. */
export type Sample = readonly [result: number, times: number];

/**
 * A tally's results from the lowest up, each multiplied by the bet at its true count. The fixed order keeps
 * rounding, too, independent of which batch came in first.
 */
export function samplesOf(tally: Tally, betAt: (trueCount: number) => number = () => 1): Sample[] {
  const merged: Histogram = new Map();
  tally.forEach((histogram, trueCount) => {
    histogram.forEach((times, result) => add(merged, result * betAt(trueCount), times));
  });
  return [...merged].sort(([a], [b]) => a - b).map(([result, times]) => [result / BET, times]);
}

const sum = (samples: readonly Sample[], weight: (result: number) => number): number =>
  samples.reduce((sum, [result, times]) => sum + weight(result) * times, 0);

/** Statistics of some samples. With none, each is 0. */
export function statistics(samples: readonly Sample[]) {
  const count = sum(samples, () => 1);
  const average = (weight: (result: number) => number): number => sum(samples, weight) / (count || 1);
  const mean = average((result) => result);
  const deviation = Math.sqrt(sum(samples, (result) => (result - mean) ** 2) / Math.max(count - 1, 1));
  return {
    count,
    mean,
    deviation,
    standardError: deviation / Math.sqrt(count || 1),
    share: (matches: (result: number) => boolean): number => average((result) => Number(matches(result))),
  };
}

/** What flat betting came to. Money is in bets a round; the three outcomes are shares of all rounds. */
export interface Summary {
  readonly rounds: number;
  readonly ev: number;
  readonly standardError: number;
  readonly win: number;
  readonly push: number;
  readonly loss: number;
}

/** A round is won, pushed or lost by its net result over all its hands and its insurance. */
export function summarize(tally: Tally): Summary {
  const { count, mean, standardError, share } = statistics(samplesOf(tally));
  return {
    rounds: count,
    ev: mean,
    standardError,
    win: share((net) => net > 0),
    push: share((net) => net === 0),
    loss: share((net) => net < 0),
  };
}

/** A 95% confidence interval reaches this many standard errors to each side. */
export const MARGIN = 1.96;
