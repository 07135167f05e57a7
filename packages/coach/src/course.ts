import { ACE, offersInsurance, RANKS, type Rules, seededRandom } from '@soft17/rules';
import { type Cell, type Formula, insuranceValue, UPCARDS } from '@soft17/strategy';
import { type Shape, type Situation, situationsAgainst } from './situation.ts';
import { type Advice, DECLINE, type SkillId } from './skill.ts';

/** What the scheduler needs to know of a thing to be learned. */
export interface Studied {
  readonly id: SkillId;
  /** Times per round that it comes up, with money in hand. */
  readonly frequency: number;
  /** What the next best move gives up, per original bet. */
  readonly cost: number;
  /** A broad theme, such as `soft double`. */
  readonly topic: string;
  /** The part of a row that shares the move, such as `hard 12 stand`. People learn these in one piece. */
  readonly run: string;
}

export interface Skill extends Advice, Studied {
  /** The ways in which it can come up. */
  readonly shapes: readonly Shape[];
}

/** Everything that there is to learn at one table. Plain data. */
export interface Course {
  readonly rules: Rules;
  readonly formula: Formula;
  readonly skills: readonly Skill[];
}

/** A tie on average still costs something with most of a cell's hands. */
const LEAST_COST = 0.001;

function costOfMissing({ values, plays }: Cell, { move, fallback }: Advice): number {
  const barred: readonly string[] = fallback ? [plays[0], 'double', 'surrender'] : [];
  const legal = Object.entries(values).filter(([play]) => !barred.includes(play));
  const worth = (advised: boolean) =>
    Math.max(...legal.filter(([play]) => (play === move) === advised).map(([, value]) => value));
  return Math.max(worth(true) - worth(false), LEAST_COST);
}

const fundedChance = (situations: readonly Situation[]): number =>
  situations.reduce((sum, { shape, chance }) => sum + (shape === 'short' ? 0 : chance), 0);

/** The skills of one cell, which share its exact frequency. */
function skillsOf(cell: Cell, inCell: readonly Situation[]): Skill[] {
  return [...new Set(inCell.map(({ advice }) => advice.id))].map((id) => {
    const situations = inCell.filter(({ advice }) => advice.id === id);
    const { advice } = situations[0];
    const move = `${advice.fallback ? 'else ' : ''}${advice.move}`;
    return {
      ...advice,
      frequency: cell.frequency * (fundedChance(situations) / (fundedChance(inCell) || 1)),
      cost: costOfMissing(cell, advice),
      shapes: [...new Set(situations.map(({ shape }) => shape))],
      topic: `${cell.kind} ${move}`,
      run: `${cell.kind} ${cell.row} ${move}`,
    };
  });
}

export function courseOf(rules: Rules, formula: Formula): Course {
  // Only the chances are used here, and the seed has no part in them.
  const random = seededRandom(0);
  const skills = UPCARDS.flatMap((up) => {
    const situations = situationsAgainst(rules, formula, RANKS[up - 1], random);
    return formula.cells
      .filter((cell) => cell.up === up)
      .flatMap((cell) =>
        skillsOf(
          cell,
          situations.filter(({ advice }) => advice.cell === cell.id),
        ),
      );
  });
  if (offersInsurance(rules, ACE)) {
    const cost = -insuranceValue(rules, []);
    skills.push({
      ...DECLINE,
      frequency: 1 / RANKS.length,
      cost,
      shapes: ['first'],
      topic: 'insurance',
      run: 'insurance',
    });
  }
  return { rules, formula, skills };
}
