// Rounds dealt from a real shoe and played to the end, for the drill in which every decision is graded.
import {
  advance,
  isSettled,
  moveEvent,
  type RoundEvent,
  startRound,
  viewOf,
  visibleCards,
} from '@soft17/round';
import { clearTable, draw, type Move, newShoe, type Rules, type Shoe } from '@soft17/rules';
import { DRILL_BANKROLL, DRILL_BET, type Question } from './question.ts';

export class WholeHands {
  readonly #rules: Rules;
  #shoe: Shoe;

  constructor(rules: Rules, seed: number) {
    this.#rules = rules;
    this.#shoe = newShoe(rules, seed);
  }

  /** The next round that has anything to decide. */
  deal(): Question {
    const empty = { bankroll: DRILL_BANKROLL, events: [], snapshot: startRound(this.#rules, DRILL_BANKROLL) };
    const round = this.#send(empty, { type: 'BET', bets: [DRILL_BET] });
    return isSettled(round.snapshot) ? this.deal() : round;
  }

  /** The round at its next decision, or settled. */
  play(round: Question, move: Move): Question {
    return this.#send(round, moveEvent(move));
  }

  #send(round: Question, event: RoundEvent): Question {
    const { snapshot, events } = advance(round.snapshot, event, () => {
      const [card, rest] = draw(this.#shoe);
      this.#shoe = rest;
      return card;
    });
    if (isSettled(snapshot)) this.#shoe = clearTable(this.#rules, this.#shoe, visibleCards(viewOf(snapshot)));
    return { ...round, snapshot, events: [...round.events, ...events] };
  }
}
