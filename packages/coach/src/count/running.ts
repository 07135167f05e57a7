// Running-count questions: cards from a real shoe, shown singly or as whole rounds, and the count they come to.
import { advance, moveEvent, startRound, type TableView, viewOf, visibleCards } from '@soft17/round';
import {
  type Card,
  clearTable,
  countedPenetration,
  cutCardIsOut,
  draw,
  newShoe,
  type Random,
  runningCount,
  type Shoe,
} from '@soft17/rules';
import type { Course } from '../course.ts';
import { decisionOf } from '../decision.ts';
import { DRILL_BANKROLL, DRILL_BET } from '../question.ts';
import { advise, type SkillId } from '../skill.ts';

export const DEALINGS = ['singly', 'table'] as const;

export type Dealing = (typeof DEALINGS)[number];

/** Milliseconds for each card. The last is a deck in 26 seconds. */
export const PACES = { slow: 2000, steady: 1200, quick: 800, casino: 500 };

export type Pace = keyof typeof PACES;

export const runningSkill = (dealing: Dealing, pace: Pace): SkillId => `running count: ${dealing} ${pace}`;

export const RUNNING_LENGTH = 6;

/** What is on the table at one time: one card, or a round that has been played out. */
export interface Sight {
  readonly cards: readonly Card[];
  readonly view?: TableView;
}

/** The cards between one question and the next. */
export interface Stretch {
  /** Whether the shoe was shuffled first, so that the count starts from 0. */
  readonly shuffled: boolean;
  readonly from: number;
  readonly sights: readonly Sight[];
  readonly count: number;
}

const SEATS = 3;
/** A stretch runs to this many cards and a few more, so that its end cannot be foreseen. */
const FEWEST_CARDS = { singly: 9, table: 14 };
const SPARE_CARDS = 8;

export class RunningCount {
  readonly #course: Course;
  readonly #dealing: Dealing;
  readonly #random: Random;
  #shoe: Shoe;
  #count = 0;

  constructor(course: Course, dealing: Dealing, random: Random) {
    const penetration = countedPenetration(course.rules);
    this.#course = { ...course, rules: { ...course.rules, penetration } };
    this.#dealing = dealing;
    this.#random = random;
    this.#shoe = newShoe(this.#course.rules, random.below(2 ** 32));
  }

  /** The count carries on from the last stretch, unless the cut card came out in it. */
  next(): Stretch {
    if (cutCardIsOut(this.#shoe)) {
      this.#shoe = clearTable(this.#course.rules, this.#shoe, []);
      this.#count = 0;
    }
    const [shuffled, from] = [this.#shoe.discards.length === 0, this.#count];
    const wanted = FEWEST_CARDS[this.#dealing] + this.#random.below(SPARE_CARDS + 1);
    const sights: Sight[] = [];
    for (
      let seen = 0;
      seen < wanted && !this.#spent(sights);
      seen += sights[sights.length - 1].cards.length
    ) {
      const sight = this.#dealing === 'table' ? this.#round() : { cards: [this.#draw()] };
      this.#shoe = { ...this.#shoe, discards: [...this.#shoe.discards, ...sight.cards] };
      this.#count += runningCount(sight.cards);
      sights.push(sight);
    }
    return { shuffled, from, sights, count: this.#count };
  }

  /** No round starts behind the cut card. Single cards go on past it, to make a stretch worth asking about. */
  #spent(sights: readonly Sight[]): boolean {
    return this.#dealing === 'table'
      ? sights.length > 0 && cutCardIsOut(this.#shoe)
      : !this.#shoe.cards.length;
  }

  #draw(): Card {
    const [card, rest] = draw(this.#shoe);
    this.#shoe = rest;
    return card;
  }

  /** Every seat follows the chart. */
  #round(): Sight {
    const { rules, formula } = this.#course;
    const bets = Array.from({ length: SEATS }, () => DRILL_BET);
    let { snapshot } = advance(startRound(rules, DRILL_BANKROLL), { type: 'BET', bets }, () => this.#draw());
    for (let decision; (decision = decisionOf(snapshot));) {
      ({ snapshot } = advance(snapshot, moveEvent(advise(rules, formula, decision).move), () =>
        this.#draw(),
      ));
    }
    const view = viewOf(snapshot);
    return { cards: visibleCards(view), view };
  }
}
