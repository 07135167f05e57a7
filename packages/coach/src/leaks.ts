// What the learner's mistakes cost.
import type { Studied } from './course.ts';
import type { Memory } from './memory.ts';
import type { Risk } from './risk.ts';

/** What a skill's misses cost per round, in original bets. */
export const leakOf = ({ miss, stake }: Risk<Studied>): number => miss * stake;

/** A mistake stays open until the skill has been answered rightly this many times running. */
const PUT_RIGHT = 4;

export const isMistake = (memory: Memory | undefined): boolean =>
  memory !== undefined && memory.missCost > 0 && memory.streak < PUT_RIGHT;

/** The learner's own mistakes, the costliest first. */
export const leaksOf = <Item extends Studied>(risks: readonly Risk<Item>[]): Risk<Item>[] =>
  risks.filter(({ memory }) => isMistake(memory)).sort((a, b) => leakOf(b) - leakOf(a));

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
  // The doubt, as a variance of the logarithm, has four parts: each skill's own weakness, the few misses behind
  // the overall rate, the skills that were never asked, and how fast this learner forgets those that were.
  const own = sum((risk) => (leakOf(risk) ** 2 * (1 / risk.weakness - 1)) / ((risk.memory?.tries ?? 0) + 1));
  const misses = sum(({ memory }) => memory?.misses ?? 0);
  const practised = sum((risk) => (risk.memory && !risk.memory.owed ? leakOf(risk) : 0)) / cost;
  const spread = Math.sqrt(
    Math.log(1 + own / cost ** 2) + 1 / (misses + 2) + 0.25 * (1 - covered) ** 2 + 0.7 * practised ** 2,
  );
  return { cost, low: cost * Math.exp(-1.645 * spread), high: cost * Math.exp(1.645 * spread), covered };
}
