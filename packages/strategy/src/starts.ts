import { addCard, EMPTY_HAND, type Hand, hasChoice, type Play, PLAYS, refusal, TEN } from '@soft17/rules';
import type { Column } from './column.ts';
import type { Holding } from './follow.ts';
import { NO_CARDS, setOf } from './sets.ts';
import { sameRank, splitWorth } from './split.ts';
import type { Values } from './values.ts';

/** A seat's first two cards, and their chance given the upcard. */
export interface Start extends Holding {
  readonly cards: readonly [number, number];
}

const KING = 13;

/** The starting hands that the shoe can deal. Unlike ten-values come last, where the rules tell them apart. */
export function startsOf(column: Column): Start[] {
  const { unsplit, rules } = column;
  const starts: Start[] = [];
  for (let low = 1; low <= TEN; low++) {
    for (let high = low; high <= TEN; high++) {
      const orders = low === high ? 1 : 2;
      const chance = orders * unsplit.chance(NO_CARDS, low) * unsplit.chance(setOf([low]), high);
      const first = addCard(EMPTY_HAND, low);
      const start: Start = {
        cards: [low, high],
        set: setOf([low, high]),
        hand: addCard(first, high),
        chance,
      };
      if (chance <= 0) continue;
      if (low < TEN || rules.splitBy === 'value') starts.push(start);
      else {
        const alike = chance * sameRank(column, 1);
        starts.push(
          { ...start, chance: alike },
          { ...start, hand: addCard(first, KING), chance: chance - alike },
        );
      }
    }
  }
  return starts;
}

const openingPlays = ({ rules, up }: Column, hand: Hand): Play[] =>
  hasChoice(rules, hand, 1, true)
    ? PLAYS.filter((play) => !refusal(rules, play, hand, up, 1, true))
    : ['stand'];

/** The value of each legal play of a starting hand that gets played. */
export function startValues(column: Column, { cards, set, hand }: Start): Values {
  const values: Values = {};
  for (const play of openingPlays(column, hand)) {
    const worth = play === 'split' ? splitWorth(column, cards[0], 1) : column.unsplit.worth(set, hand, play);
    values[play] = worth / column.unsplit.played(set);
  }
  return values;
}

/** A starting hand's unconditional result, given the value of the play that is made. */
export const startResult = (column: Column, { set, hand }: Start, value: number): number =>
  column.peeked(set, hand) + column.unsplit.played(set) * value;
