// How many questions simulated learners need, under smart practice and under two plain ways of asking.
import {
  type Course,
  courseOf,
  learn,
  mistakeCostOf,
  NO_PROGRESS,
  risksOf,
  Session,
  type Skill,
  smartDrill,
  weighted,
} from '@soft17/coach';
import { parseRules, type Random, seededRandom } from '@soft17/rules';
import { deriveFormula } from '@soft17/strategy';
import { learnerOf, type Profile, PROFILES } from './learner.ts';

const GOAL = 0.001;
const PER_DAY = 100;
const MOST_DAYS = 300;
const DAY = 86_400_000;
const SECONDS_EACH = 6;

const [presets = 'classic,vegas', seeds = '9'] = process.argv.slice(2);

interface Teacher {
  ask(time: number): Skill;
  hear?(skill: Skill, answer: { cost: number; ms: number }, time: number): void;
  /** The range in which the app would say that the learner's cost lies. */
  range?(time: number): { low: number; high: number };
}

function smart(course: Course, random: Random): Teacher {
  const moment = (time: number) => ({ at: time * DAY, day: Math.floor(time) });
  let progress = NO_PROGRESS;
  let session: Session | undefined;
  const ask = (time: number): Skill => {
    const skill = session?.next(progress, moment(time));
    if (!skill) session = new Session(course, smartDrill(course, progress), random);
    return skill ?? ask(time);
  };
  return {
    ask,
    hear(skill, answer, time) {
      const cards = 'T 6 v T';
      progress = learn(progress, [
        { ...moment(time), ...answer, skill: skill.id, cards, chosen: skill.move, hinted: false },
      ]);
      if (answer.cost) session?.missed();
    },
    range: (time) => mistakeCostOf(risksOf(course, progress, moment(time))),
  };
}

const natural = ({ skills }: Course, random: Random): Teacher => ({
  ask: () => weighted(skills, ({ frequency }) => frequency, random),
});

/** Every cell that can come up is as likely as any other, and its hands are dealt as they come. */
function uniform({ skills }: Course, random: Random): Teacher {
  const inCell = new Map<unknown, number>();
  for (const { cell, frequency } of skills) inCell.set(cell, (inCell.get(cell) ?? 0) + frequency);
  return {
    ask: () => weighted(skills, ({ cell, frequency }) => frequency / (inCell.get(cell) || 1), random),
  };
}

const inRange: boolean[] = [];

/** The cost is taken each morning, after a night of forgetting. */
function questionsNeeded(course: Course, profile: Profile, teach: typeof smart, seed: number): number {
  const learner = learnerOf(course, profile, seededRandom(seed));
  const teacher = teach(course, seededRandom(seed + 1000));
  for (let day = 0; day < MOST_DAYS; day++) {
    const cost = learner.cost(day);
    const range = day > 0 && teacher.range?.(day);
    if (range) inRange.push(range.low <= cost && cost <= range.high);
    if (cost < GOAL) return day * PER_DAY;
    for (let question = 0; question < PER_DAY; question++) {
      const time = day + (question * SECONDS_EACH * 1000) / DAY;
      const skill = teacher.ask(time);
      const answer = learner.answer(skill, time);
      teacher.hear?.(skill, answer, time);
    }
  }
  return Infinity;
}

const rows = presets.split(',').flatMap((preset) => {
  const rules = parseRules(preset);
  const course = courseOf(rules, deriveFormula(rules));
  return PROFILES.map((profile) => {
    const [ours, dealt, cells] = [smart, natural, uniform].map((teach) => {
      const runs = Array.from({ length: Number(seeds) }, (_, seed) =>
        questionsNeeded(course, profile, teach, seed),
      );
      return runs.sort((a, b) => a - b)[runs.length >> 1];
    });
    const ratio = Number((ours / Math.min(dealt, cells)).toFixed(2));
    return { rules: preset, learner: profile.name, smart: ours, natural: dealt, uniform: cells, ratio };
  });
});

console.log(
  `Simulated learners: median questions until mistakes cost under ${GOAL * 100}% of a bet per round`,
);
console.table(rows);
const held = inRange.filter(Boolean).length / inRange.length;
console.log(
  `The headline’s range held the true cost on ${Math.round(held * 100)}% of ${inRange.length} mornings.`,
);
