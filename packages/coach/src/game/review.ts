// The arithmetic of a session: what was won, and how much of that was the house edge, mistakes and luck.
import type { Cents, Move } from '@soft17/rules';

/** The grade of one of the user's moves. */
export interface Mark {
  /** The move's place in the round's events. */
  readonly event: number;
  readonly advised: Move;
  /** Per original bet. It is 0 exactly when the move is right. */
  readonly cost: number;
  /** The seat's original bet. */
  readonly bet: Cents;
}

/** A session so far. Expected amounts are in unrounded cents, or the edge on a $1 bet would round to nothing. */
export interface Standing {
  readonly rounds: number;
  readonly net: Cents;
  /** What the formula returns on the bets made. Negative, at most tables. */
  readonly edge: number;
  /** What the moves made gave up against the formula's. Never positive. */
  readonly mistakes: number;
}

export interface Review extends Standing {
  /** The bankroll when the session began. */
  readonly start: Cents;
  /** When its last round was settled, in milliseconds since 1970. */
  readonly at: number;
  readonly staked: Cents;
  readonly decisions: number;
  readonly right: number;
  /** Rounds that were played right and lost, and rounds that were misplayed and won. */
  readonly unlucky: number;
  readonly lucky: number;
  /** Evenly spaced standings for the plot. They thin out as the session grows, so its size has a limit. */
  readonly trail: readonly Standing[];
}

export const LONGEST_TRAIL = 128;

const NOTHING: Standing = { rounds: 0, net: 0, edge: 0, mistakes: 0 };

export const newReview = (start: Cents): Review => ({
  ...NOTHING,
  start,
  at: 0,
  staked: 0,
  decisions: 0,
  right: 0,
  unlucky: 0,
  lucky: 0,
  trail: [],
});

export const costOfMarks = (marks: readonly Mark[]): number =>
  marks.reduce((sum, { cost, bet }) => sum + cost * bet, 0);

/** Whether a round's result went against the way that it was played. */
export function fortuneOf(net: Cents, marks: readonly Mark[]): 'unlucky' | 'lucky' | undefined {
  if (costOfMarks(marks) > 0) return net > 0 ? 'lucky' : undefined;
  return marks.length > 0 && net < 0 ? 'unlucky' : undefined;
}

interface Finished {
  readonly at: number;
  readonly staked: Cents;
  readonly net: Cents;
  readonly marks: readonly Mark[];
}

/** Adds a round at a table where the formula returns `formulaEv` per unit bet. */
export function reviewed(review: Review, { at, staked, net, marks }: Finished, formulaEv: number): Review {
  const standing: Standing = {
    rounds: review.rounds + 1,
    net: review.net + net,
    edge: review.edge + staked * formulaEv,
    mistakes: review.mistakes - costOfMarks(marks),
  };
  const spacing = 2 ** Math.max(0, Math.ceil(Math.log2(standing.rounds / LONGEST_TRAIL)));
  const fortune = fortuneOf(net, marks);
  return {
    ...standing,
    start: review.start,
    at,
    staked: review.staked + staked,
    decisions: review.decisions + marks.length,
    right: review.right + marks.filter(({ cost }) => cost === 0).length,
    unlucky: review.unlucky + Number(fortune === 'unlucky'),
    lucky: review.lucky + Number(fortune === 'lucky'),
    trail: [...review.trail, standing].filter(({ rounds }) => rounds % spacing === 0),
  };
}

/** Three whole numbers of cents that add up to the result. Luck is whatever the other two do not explain. */
export function partsOf(standing: Standing): Record<'edge' | 'mistakes' | 'luck', Cents> {
  // Adding 0 turns a negative zero into zero.
  const [edge, mistakes] = [Math.round(standing.edge) + 0, Math.round(standing.mistakes) + 0];
  return { edge, mistakes, luck: standing.net - edge - mistakes };
}

/** The standings to plot, from before the first round to after the last. */
export const standingsOf = (review: Review): Standing[] =>
  review.rounds ? [NOTHING, ...review.trail.filter(({ rounds }) => rounds < review.rounds), review] : [];
