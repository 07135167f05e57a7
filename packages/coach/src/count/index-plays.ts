// Index plays as skills: one for each side of each index, so that knowing one side is not taken for both.
import { type Random, RANKS, seededRandom } from '@soft17/rules';
import { type Index, indexCost, type Indices, placeOf, UPCARDS } from '@soft17/strategy';
import { weighted } from '../chance.ts';
import type { Course, Skill } from '../course.ts';
import { type Decision, decisionOf } from '../decision.ts';
import { type Drill, SESSION_LENGTH } from '../drill.ts';
import type { Progress } from '../progress.ts';
import { askAbout, type Question, usualShapes } from '../question.ts';
import { type Situation, situationsAgainst } from '../situation.ts';
import { adviseAtCount, indexAdvice, NEAR } from './advice.ts';

export interface IndexSkill extends Skill {
  readonly index: Index;
  /** The true counts at which to ask, the one next to the index first. */
  readonly counts: readonly number[];
}

/** How many indices are taught unasked: as many as in the Illustrious 18. */
const TAUGHT_INDICES = 18;

/** Keeps the scheduler from never getting round to an index that is worth next to nothing. */
const LEAST_WORTH = 1e-6;

function sidesOf({ index }: Index): number[][] {
  const away = Array.from({ length: NEAR }, (_, distance) => distance);
  return [away.map((distance) => index + distance), away.map((distance) => index - 1 - distance)];
}

/** Whether the chart's situation tests this side of an index. */
function tests(course: Course, indices: Indices, index: Index, trueCount: number) {
  const { id } = indexAdvice(index, trueCount);
  return ({ advice: { cell }, shape, way }: Situation): boolean => {
    if (cell !== index.cell) return false;
    const hands = 1 + way.moves.filter((move) => move === 'split').length;
    const spot = { cards: way.held, up: RANKS[placeOf(cell).up - 1], hands, funded: shape !== 'short' };
    return adviseAtCount(course, indices, { spot, insurance: false }, trueCount).id === id;
  };
}

/** Every index play that can come up, the most valuable first. It walks every hand, so call it in a worker. */
export function indexSkills(course: Course, indices: Indices): IndexSkill[] {
  // Only the shapes are used here, and the seed has no part in them.
  const random = seededRandom(0);
  const situations = UPCARDS.flatMap((up) =>
    situationsAgainst(course.rules, course.formula, RANKS[up - 1], random),
  );
  const skills = indices.list.flatMap((index) =>
    sidesOf(index).map((counts): IndexSkill => {
      const advice = indexAdvice(index, counts[0]);
      const found = situations.filter(tests(course, indices, index, counts[0]));
      const cost = indexCost(index, counts[1]);
      return {
        ...advice,
        index,
        counts,
        cost,
        // The two sides share what the index is worth, and a miss is weighed by the bet that rides on it.
        frequency: Math.max(index.worth, LEAST_WORTH) / 2 / cost,
        shapes: advice.cell ? [...new Set(found.map(({ shape }) => shape))] : ['first'],
        topic: `index ${index.move}`,
        run: `index ${index.cell}`,
      };
    }),
  );
  return skills.filter(
    ({ id, shapes }, at) => shapes.length > 0 && skills.findIndex((other) => other.id === id) === at,
  );
}

/** The indices that are most worth knowing, and any other that `also` picks, each with its two sides. */
export function taughtIndices(
  skills: readonly IndexSkill[],
  also: (skill: IndexSkill) => boolean,
): IndexSkill[][] {
  return [...new Set(skills.map(({ index }) => index))]
    .map((index) => skills.filter((skill) => skill.index === index))
    .filter((sides, rank) => rank < TAUGHT_INDICES || sides.some(also));
}

/** Whether the learner has ever got this wrong, or has it to put right after a hint or a slow answer. */
export const troubledBy =
  ({ memories }: Progress) =>
  ({ id }: Skill): boolean =>
    Boolean(memories[id]?.missCost || memories[id]?.owed);

export const indexDrill = (skills: readonly IndexSkill[], progress: Progress): Drill => ({
  skills: taughtIndices(skills, troubledBy(progress)).flat(),
  order: 'smart',
  length: SESSION_LENGTH,
});

/** Deals a round and a true count that test one side of an index, half the time right next to it. */
export function askAtCount(course: Course, indices: Indices, skill: IndexSkill, random: Random): Question {
  const { id, index, counts } = skill;
  const question = askAbout(
    course,
    skill,
    random,
    usualShapes(skill),
    tests(course, indices, index, counts[0]),
  );
  const decision = decisionOf(question.snapshot) as Decision;
  // Further out, a second index of the same cell can take over.
  const fitting = counts.filter((count) => adviseAtCount(course, indices, decision, count).id === id);
  return {
    ...question,
    trueCount: weighted(fitting, (count) => (count === counts[0] ? NEAR - 1 : 1), random),
  };
}
