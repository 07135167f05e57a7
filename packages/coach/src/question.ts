import { playScript, type RoundEvent, type RoundSnapshot } from '@soft17/round';
import {
  ACE,
  type Card,
  cardValue,
  type Cents,
  handOf,
  isBlackjack,
  offersInsurance,
  type Random,
  type Rank,
  RANKS,
  type Rules,
  SUITS,
  UNIT,
} from '@soft17/rules';
import { placeOf } from '@soft17/strategy';
import { anyOf, weighted } from './chance.ts';
import type { Course, Skill } from './course.ts';
import { type Shape, type Situation, situationsAgainst } from './situation.ts';

/** A round of the statechart, stopped at a decision. */
export interface Question {
  /** Money in hand before the bet. */
  readonly bankroll: Cents;
  readonly events: readonly RoundEvent[];
  readonly snapshot: RoundSnapshot;
  /** Set if it asks for an index play. It includes the cards on the table. */
  readonly trueCount?: number;
}

export const DRILL_BET: Cents = 10 * UNIT;
export const DRILL_BANKROLL: Cents = 100 * DRILL_BET;

/** Cards of these ranks in random suits, or undefined if the shoe does not hold that many. */
function suited({ decks }: Rules, ranks: readonly Rank[], random: Random): Card[] | undefined {
  const cards: Card[] = [];
  for (const rank of ranks) {
    const left = SUITS.map((suit): Card => `${rank}${suit}`).filter(
      (card) => cards.filter((dealt) => dealt === card).length < decks,
    );
    if (!left.length) return undefined;
    cards.push(anyOf(left, random));
  }
  return cards;
}

type Deal = Pick<Situation, 'shape'> & Pick<Situation['way'], 'dealt' | 'moves'>;

function play(rules: Rules, up: Rank, { shape, dealt, moves }: Deal, random: Random): Question | undefined {
  const hole = anyOf(
    RANKS.filter((rank) => !isBlackjack(handOf([up, rank]))),
    random,
  );
  const [first, second, ...drawn] = dealt;
  const cards = suited(
    rules,
    [first, up, second, ...(rules.holeCard === 'none' ? [] : [hole]), ...drawn],
    random,
  );
  if (!cards) return undefined;
  const bankroll = shape === 'short' ? DRILL_BET : DRILL_BANKROLL;
  const { snapshot, events } = playScript({
    rules,
    bankroll,
    bet: { type: 'BET', bets: [DRILL_BET] },
    cards,
    moves,
  });
  return { bankroll, snapshot, events };
}

function dealFor(
  { rules }: Course,
  skill: Skill,
  up: Rank,
  situations: readonly Situation[],
  random: Random,
): Deal {
  if (!skill.cell) return { shape: 'first', dealt: [anyOf(RANKS, random), anyOf(RANKS, random)], moves: [] };
  const { shape, way } = weighted(situations, ({ chance }) => chance, random);
  const declines = shape !== 'short' && offersInsurance(rules, cardValue(up));
  return { shape, dealt: way.dealt, moves: declines ? ['decline', ...way.moves] : way.moves };
}

/** The shapes in which a skill usually comes up. Being short of money is one only if there is no other. */
export function usualShapes({ shapes }: Skill): readonly Shape[] {
  return shapes.length > 1 ? shapes.filter((shape) => shape !== 'short') : shapes;
}

/**
 * Deals a round that comes to a decision on this skill, with other cards and suits each time. `tests` says which
 * situations test a skill that is not the chart's own.
 */
export function askAbout(
  course: Course,
  skill: Skill,
  random: Random,
  shapes = usualShapes(skill),
  tests = ({ advice }: Situation) => advice.id === skill.id,
): Question {
  const value = skill.cell ? placeOf(skill.cell).up : ACE;
  const ups = RANKS.filter((rank) => cardValue(rank) === value);
  // A way can take more cards of one rank than a small shoe holds.
  for (let tries = 0; tries < 50; tries++) {
    const up = anyOf(ups, random);
    const situations = situationsAgainst(course.rules, course.formula, up, random, shapes).filter(tests);
    const question = play(course.rules, up, dealFor(course, skill, up, situations, random), random);
    if (question) return question;
  }
  if (!shapes.includes('short')) return askAbout(course, skill, random, skill.shapes, tests);
  throw new Error(`No hand from this shoe reaches ${skill.id}`);
}
