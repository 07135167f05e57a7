// The situations that a player who follows the formula gets into, and how.
import {
  addCard,
  EMPTY_HAND,
  type Hand,
  hardTotal,
  hasChoice,
  isPairByRank,
  type Move,
  type Random,
  type Rank,
  rankNumber,
  RANKS,
  type Rules,
  splitHand,
  type Spot,
  SUITS,
} from '@soft17/rules';
import type { Formula } from '@soft17/strategy';
import { type Advice, advise } from './skill.ts';

/** The first two cards; three or more; a hand from a split; the first two cards with no money to raise. */
export type Shape = 'first' | 'many' | 'split' | 'short';

/** One way to reach a hand: the ranks that the seat is dealt, and its moves. */
interface Way {
  readonly dealt: readonly Rank[];
  readonly moves: readonly Move[];
  /** The cards of the hand that is now in play. */
  readonly held: readonly Rank[];
}

export interface Situation {
  readonly advice: Advice;
  readonly shape: Shape;
  /** Per round with this upcard, were every rank always as likely as any other. */
  readonly chance: number;
  /** Drawn from all the ways, each by its chance. */
  readonly way: Way;
}

/** Hands that the rules cannot tell apart, by hard total. Cards only raise it, so that is the order of play. */
type Level = Map<Hand, { chance: number; way: Way }>[];

const newLevel = (): Level => Array.from({ length: 21 }, () => new Map());

function shapeOf({ cards, hands, funded }: Spot): Shape {
  if (!funded) return 'short';
  if (hands > 1) return 'split';
  return cards.length > 2 ? 'many' : 'first';
}

const SHAPES: readonly Shape[] = ['first', 'many', 'split', 'short'];

/** Every situation of these shapes. Asking for fewer shapes saves the walk to the others. */
export function situationsAgainst(
  rules: Rules,
  formula: Formula,
  up: Rank,
  random: Random,
  shapes = SHAPES,
): Situation[] {
  const situations: Situation[] = [];

  const reach = (level: Level, hand: Hand, chance: number, way: () => Way) => {
    const alike = level.at(hardTotal(hand));
    const known = alike?.get(hand);
    if (!known) alike?.set(hand, { chance, way: way() });
    else if (random.fraction() * (known.chance += chance) < chance) known.way = way();
  };

  const walk = (level: Level, hands: number, funded: boolean): Level => {
    const afterSplit = newLevel();
    for (const alike of level) {
      for (const [hand, { chance, way }] of alike) {
        let { moves } = way;
        if (way.held.length >= 2) {
          // One deck cannot resplit as far as the rules allow: it has only four of the rank.
          const needed = isPairByRank(hand) ? hands + 1 + Number(up === way.held[0]) : 0;
          if (needed > rules.decks * SUITS.length || !hasChoice(rules, hand, hands, funded)) continue;
          const spot = { cards: way.held, up, hands, funded };
          const advice = advise(rules, formula, { spot, insurance: false });
          const shape = shapeOf(spot);
          if (shapes.includes(shape)) situations.push({ advice, shape, chance, way });
          moves = [...moves, advice.move];
          if (advice.move === 'split') {
            const held = way.held.slice(0, 1);
            // Both hands go the same way, so the first stands for the two.
            reach(afterSplit, splitHand(rankNumber(held[0])), 2 * chance, () => ({ ...way, moves, held }));
          }
          if (advice.move !== 'hit' || !funded || !shapes.includes(hands > 1 ? 'split' : 'many')) continue;
        }
        RANKS.forEach((rank, index) =>
          reach(level, addCard(hand, index + 1), chance / RANKS.length, () => ({
            dealt: [...way.dealt, rank],
            held: [...way.held, rank],
            moves,
          })),
        );
      }
    }
    return afterSplit;
  };

  const start = () => {
    const level = newLevel();
    reach(level, EMPTY_HAND, 1, () => ({ dealt: [], moves: [], held: [] }));
    return level;
  };

  if (shapes.includes('short')) walk(start(), 1, false);
  const mostHands = shapes.includes('split') ? rules.maxHands : 1;
  for (let hands = 1, level = start(); hands <= mostHands; hands++) level = walk(level, hands, true);
  return situations;
}
