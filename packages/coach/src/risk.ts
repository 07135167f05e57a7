// How likely the learner is to miss each skill: the chance that practice has lapsed, times the chance of a miss
// without it. Most skills have few answers or none, so the second starts from how close the decision is, and is then
// corrected by the answers on the whole course, on the skill's topic, on its part of the row, and on the skill itself.
import { dayAfter, daysBetween, type Moment } from './answer.ts';
import type { Skill, Studied } from './course.ts';
import { lapseOf, type Memory } from './memory.ts';
import type { Progress } from './progress.ts';

export interface Risk<Item extends Studied = Skill> {
  readonly skill: Item;
  readonly memory?: Memory;
  /** The chance of a miss with no help from practice. */
  readonly weakness: number;
  /** The chance of a miss now or, since anyone can repeat what they just saw, a day after the last answer. */
  readonly miss: number;
  /** What a miss costs, per original bet, times how often the skill comes up in a round. */
  readonly stake: number;
}

/** A toss-up is missed half the time, and standing on 20 almost never. */
export const difficultyOf = ({ cost }: Studied): number => 0.5 * Math.exp(-((cost / 0.3) ** 1.5));

/** Misses where the right move is plain show a learner who could miss anything, even standing on 20. */
const PLAIN_DIFFICULTY = 0.15;
/** Until there are answers, it is as if these had been given on plain hands. */
const PLAIN_START = { misses: 0.03, tries: 30 };

/** How much evidence it takes to move an estimate halfway: in expected misses, then in answers. */
const COURSE_WEIGHT = 2;
const TOPIC_WEIGHT = 1.7;
const RUN_WEIGHT = 4.5;
const OWN_WEIGHT = 1.75;

interface Evidence {
  tries: number;
  misses: number;
  expected: number;
}

/** A slow answer counts as `slowWeight` of a miss. It costs no money, so by default that is none. */
export function risksOf<Item extends Studied>(
  { skills }: { readonly skills: readonly Item[] },
  { memories }: Progress,
  now: Moment,
  slowWeight = 0,
): Risk<Item>[] {
  const missesOf = (memory?: Memory) => (memory ? memory.misses + slowWeight * memory.slows : 0);
  const groups = new Map<string, Evidence>();
  const evidence = (group: string): Evidence => {
    const known = groups.get(group) ?? { tries: 0, misses: 0, expected: 0 };
    groups.set(group, known);
    return known;
  };
  const [course, plain] = [evidence(''), evidence('plain')];
  for (const skill of skills) {
    const [tries, misses] = [memories[skill.id]?.tries ?? 0, missesOf(memories[skill.id])];
    const difficulty = difficultyOf(skill);
    const own = [course, evidence(`topic ${skill.topic}`), evidence(skill.run)];
    for (const group of difficulty < PLAIN_DIFFICULTY ? [...own, plain] : own) {
      group.tries += tries;
      group.misses += misses;
      group.expected += tries * difficulty;
    }
  }

  const overall = (course.misses + COURSE_WEIGHT) / (course.expected + COURSE_WEIGHT);
  // A third of the rate of those misses is added to every skill's.
  const least = (plain.misses + PLAIN_START.misses) / (plain.tries + PLAIN_START.tries) / 3;
  return skills.map((skill) => {
    const [topic, run, memory] = [evidence(`topic ${skill.topic}`), evidence(skill.run), memories[skill.id]];
    const { tries = 0, missCost = 0 } = memory ?? {};
    const misses = missesOf(memory);
    const factor = (topic.misses + TOPIC_WEIGHT * overall) / (topic.expected + TOPIC_WEIGHT);
    const byTopic = Math.min(0.9, least + difficultyOf(skill) * factor);
    const byRun = (run.misses - misses + RUN_WEIGHT * byTopic) / (run.tries - tries + RUN_WEIGHT);
    const weakness = (misses + OWN_WEIGHT * byRun) / (tries + OWN_WEIGHT);
    const miss = weakness * lapseOf(memory, memory && daysBetween(memory, now) < 1 ? dayAfter(memory) : now);
    return { skill, memory, weakness, miss, stake: skill.frequency * (missCost || skill.cost) };
  });
}
