// What the learner's mistakes cost.
import type { Studied } from './course.ts';
import type { Risk } from './risk.ts';

/** What a skill's misses cost per round, in original bets. */
export const leakOf = ({ miss, stake }: Risk<Studied>): number => miss * stake;

/** Whether the skill has been missed lately and not yet put right for good. */
const isMistake = ({ memory }: Risk<Studied>): boolean =>
  memory !== undefined && memory.missCost > 0 && memory.misses > 0.2;

/** The learner's own mistakes, the costliest first. */
export const leaksOf = <Item extends Studied>(risks: readonly Risk<Item>[]): Risk<Item>[] =>
  risks.filter(isMistake).sort((a, b) => leakOf(b) - leakOf(a));

export interface MistakeCost {
  /** Per round, in original bets, with a range that is wide while the evidence is thin. */
  readonly cost: number;
  readonly low: number;
  readonly high: number;
  /** The share of decisions at a real table on which the learner has been asked at least once. */
  readonly covered: number;
}

export function mistakeCostOf(risks: readonly Risk[]): MistakeCost {
  const sum = (term: (risk: Risk) => number) => risks.reduce((sum, risk) => sum + term(risk), 0);
  const cost = sum(leakOf);
  const covered =
    sum(({ skill, memory }) => (memory ? skill.frequency : 0)) / sum(({ skill }) => skill.frequency);
  // The doubt, as a variance of the logarithm, has three parts: each skill's own miss rate, the few misses
  // behind the overall rate, and the skills that were never asked.
  const own = sum(({ miss, stake, memory }) => (stake ** 2 * miss * (1 - miss)) / ((memory?.tries ?? 0) + 1));
  const misses = sum(({ memory }) => memory?.misses ?? 0);
  const spread = Math.sqrt(Math.log(1 + own / cost ** 2) + 1 / (misses + 2) + 0.25 * (1 - covered) ** 2);
  return { cost, low: cost * Math.exp(-1.645 * spread), high: cost * Math.exp(1.645 * spread), covered };
}
