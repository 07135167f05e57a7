// Simulated learners. None of them forgets by the FSRS model, and the coach sees only their answers.
import type { Course, Skill } from '@soft17/coach';
import type { Move, Random } from '@soft17/rules';
import { cellById } from '@soft17/strategy';

/** A way of forgetting. A trace is one learner's memory of one skill; time is in days. */
type Forgetting = () => { recall(time: number): number; study(time: number): void };

/** Recall halves every half-life, and a study lengthens that by more the more had been forgotten. */
const exponential =
  (firstHalfLife: number, growth: number): Forgetting =>
  () => {
    let [halfLife, last] = [0, 0];
    const recall = (time: number) => (halfLife ? 2 ** ((last - time) / halfLife) : 0);
    return {
      recall,
      study(time) {
        halfLife = halfLife ? halfLife * (1.1 + growth * Math.sqrt(1 - recall(time))) : firstHalfLife;
        last = time;
      },
    };
  };

/** After ACT-R: every study leaves a trace that decays as a power of time, and recall needs their sum to be high. */
const powerLaw =
  (decay: number, threshold: number): Forgetting =>
  () => {
    const studies: number[] = [];
    return {
      recall(time) {
        const strength = studies.reduce((sum, at) => sum + (time - at + 1e-3) ** -decay, 0);
        return 1 / (1 + (threshold / strength) ** 4);
      },
      study: (time) => void studies.push(time),
    };
  };

export interface Profile {
  readonly name: string;
  readonly forgetting: Forgetting;
  /** The chance of knowing a skill from the start, and for good. */
  readonly knows: (skill: Skill) => number;
  /** The chance that a study also teaches each other cell of the row that has the same move. */
  readonly transfer: number;
  /** Without recall: any legal move, or mostly the next best one. */
  readonly guess: 'any' | 'plausible';
}

const obvious = ({ cost }: Skill) => 1 - Math.exp(-cost / 0.25);

export const PROFILES: readonly Profile[] = [
  {
    name: 'Beginner, quick',
    forgetting: exponential(4, 8),
    knows: obvious,
    transfer: 0.1,
    guess: 'plausible',
  },
  {
    name: 'Beginner, forgetful',
    forgetting: exponential(1.5, 5),
    knows: obvious,
    transfer: 0.1,
    guess: 'plausible',
  },
  {
    name: 'Beginner, power law',
    forgetting: powerLaw(0.5, 0.3),
    knows: obvious,
    transfer: 0,
    guess: 'plausible',
  },
  { name: 'Knows nothing', forgetting: exponential(3, 6), knows: () => 0, transfer: 0.2, guess: 'any' },
  { name: 'Knows a random 85%', forgetting: exponential(3, 6), knows: () => 0.85, transfer: 0, guess: 'any' },
  {
    name: 'Knows 70%, power law',
    forgetting: powerLaw(0.4, 0.4),
    knows: () => 0.7,
    transfer: 0.1,
    guess: 'plausible',
  },
];

/** What each guess would cost, with its chance. */
function guessesAt(
  { formula }: Course,
  skill: Skill,
  style: Profile['guess'],
): { cost: number; chance: number }[] {
  const values: Partial<Record<Move, number>> =
    skill.cell && !skill.fallback ? cellById(formula, skill.cell).values : {};
  const aim = values[skill.move];
  const costs =
    aim === undefined ? [0, skill.cost] : Object.values(values).map((value) => Math.max(0, aim - value));
  costs.sort((a, b) => a - b);
  const weights = costs.map((_, rank) => (style === 'any' || rank < 2 ? 1 : 0.1));
  const all = weights.reduce((sum, weight) => sum + weight, 0);
  return costs.map((cost, rank) => ({ cost, chance: weights[rank] / all }));
}

export function learnerOf(course: Course, profile: Profile, random: Random) {
  const minds = course.skills.map((skill) => ({
    skill,
    trace: random.fraction() < profile.knows(skill) ? undefined : profile.forgetting(),
    guesses: guessesAt(course, skill, profile.guess),
  }));
  const mindOf = new Map(minds.map((mind) => [mind.skill, mind]));
  return {
    /** Answers, and then learns from being shown the right move. Guessing takes longer than knowing, as a rule. */
    answer(skill: Skill, time: number): { cost: number; ms: number } {
      const { trace, guesses = [] } = mindOf.get(skill) ?? {};
      const recalled = !trace || random.fraction() < trace.recall(time);
      let roll = random.fraction();
      const cost = recalled ? 0 : (guesses.find(({ chance }) => (roll -= chance) < 0)?.cost ?? 0);
      for (const mind of minds) {
        if (mind.skill.run !== skill.run) continue;
        if (mind.skill === skill || random.fraction() < profile.transfer) mind.trace?.study(time);
      }
      return { cost, ms: 1000 + random.fraction() * (recalled ? 4200 : 7000) };
    },
    /** What this learner's mistakes truly cost per round. */
    cost: (time: number): number =>
      minds.reduce((sum, { skill, trace, guesses }) => {
        const guessing = guesses.reduce((mean, { cost, chance }) => mean + cost * chance, 0);
        return sum + (trace ? skill.frequency * (1 - trace.recall(time)) * guessing : 0);
      }, 0),
  };
}
