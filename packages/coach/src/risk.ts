// How likely the learner is to miss each skill. Most skills have few answers or none, so each estimate starts
// from how close the decision is, and is then corrected by the answers on the whole course, on the skill's
// topic, on its part of the row, and last on the skill itself.
import type { Skill, Studied } from './course.ts';
import type { Memory } from './memory.ts';
import type { Progress } from './progress.ts';

export interface Risk<Item extends Studied = Skill> {
  readonly skill: Item;
  readonly memory?: Memory;
  /** The chance of a miss. */
  readonly miss: number;
  /** What a miss costs, per original bet, times how often the skill comes up in a round. */
  readonly stake: number;
}

/** A toss-up is missed half the time, and standing on 20 almost never. */
export const difficultyOf = ({ cost }: Studied): number => 0.5 * Math.exp(-cost / 0.24);

/** How much evidence it takes to move an estimate halfway: in expected misses, then in answers. */
const COURSE_WEIGHT = 2;
const TOPIC_WEIGHT = 1;
const RUN_WEIGHT = 2;
const OWN_WEIGHT = 1;

interface Evidence {
  tries: number;
  misses: number;
  expected: number;
}

/** A slow answer counts as `slowWeight` of a miss. It costs no money, so by default that is none. */
export function risksOf<Item extends Studied>(
  { skills }: { readonly skills: readonly Item[] },
  { memories }: Progress,
  slowWeight = 0,
): Risk<Item>[] {
  const missesOf = (memory?: Memory) => (memory ? memory.misses + slowWeight * memory.slows : 0);
  const groups = new Map<string, Evidence>();
  const evidence = (group: string): Evidence => {
    const known = groups.get(group) ?? { tries: 0, misses: 0, expected: 0 };
    groups.set(group, known);
    return known;
  };
  const course = evidence('');
  for (const skill of skills) {
    const [tries, misses] = [memories[skill.id]?.tries ?? 0, missesOf(memories[skill.id])];
    for (const group of [course, evidence(`topic ${skill.topic}`), evidence(skill.run)]) {
      group.tries += tries;
      group.misses += misses;
      group.expected += tries * difficultyOf(skill);
    }
  }

  const overall = (course.misses + COURSE_WEIGHT) / (course.expected + COURSE_WEIGHT);
  return skills.map((skill) => {
    const [topic, run, memory] = [evidence(`topic ${skill.topic}`), evidence(skill.run), memories[skill.id]];
    const { tries = 0, missCost = 0 } = memory ?? {};
    const misses = missesOf(memory);
    const factor = (topic.misses + TOPIC_WEIGHT * overall) / (topic.expected + TOPIC_WEIGHT);
    const byTopic = Math.min(0.9, difficultyOf(skill) * factor);
    const byRun = (run.misses - misses + RUN_WEIGHT * byTopic) / (run.tries - tries + RUN_WEIGHT);
    const miss = (misses + OWN_WEIGHT * byRun) / (tries + OWN_WEIGHT);
    return { skill, memory, miss, stake: skill.frequency * (missCost || skill.cost) };
  });
}
