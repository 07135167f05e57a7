import {
  awaitsDealerBlackjack,
  awaitsDealerTotal,
  dealerHits,
  type Hand,
  insurancePercent,
  netPercent,
  outcomeOf,
  PLAYS,
  type Rules,
} from '@soft17/rules';
import { HANDS, scoreOf, SCORES, tabulate } from './hands.ts';

/** What the dealer must still find out before a finished hand can be paid. Flags, so that hands add up. */
const AWAITS_BLACKJACK = 1;
export const AWAITS_TOTAL = 2;

/** A finished hand as one index: its last play's number, whether it is the seat's first, and its score. */
export const finishOf = (play: number, first: boolean, score: number): number =>
  (play * 2 + Number(first)) * SCORES + score;

/** The house's side of the game as tables, each generated from the rules' own functions. */
export interface House {
  /** By row, 1 if the dealer draws. */
  readonly draws: Uint16Array;
  /** By finish, `AWAITS_TOTAL`, `AWAITS_BLACKJACK` or 0. */
  readonly awaits: Uint8Array;
  /** By `finish * SCORES +` the dealer's score, the hand's net result in hundredths of the bet. */
  readonly pays: Int16Array;
  /** By the dealer's score, the net result of insurance in the same unit. */
  readonly insurancePays: Int16Array;
}

const HAND_BY_SCORE = new Map<number, Hand>(HANDS.map((hand) => [scoreOf(hand), hand]));
const FINISHES = finishOf(PLAYS.length, false, 0);

export function houseOf(rules: Rules): House {
  const awaits = new Uint8Array(FINISHES);
  const pays = new Int16Array(FINISHES * SCORES);
  const insurancePays = new Int16Array(SCORES);
  for (const [score, hand] of HAND_BY_SCORE) {
    insurancePays[score] = insurancePercent(hand);
    for (const [number, play] of PLAYS.entries()) {
      const [surrendered, doubled] = [play === 'surrender', play === 'double'];
      for (const first of [true, false]) {
        const finish = finishOf(number, first, score);
        if (awaitsDealerTotal(hand, surrendered)) awaits[finish] = AWAITS_TOTAL;
        else if (awaitsDealerBlackjack(rules, hand, surrendered, doubled, first)) {
          awaits[finish] = AWAITS_BLACKJACK;
        }
        HAND_BY_SCORE.forEach((dealer, dealerScore) => {
          const outcome = outcomeOf(rules, hand, surrendered, dealer);
          pays[finish * SCORES + dealerScore] = netPercent(rules, outcome, doubled, first);
        });
      }
    }
  }
  return { draws: tabulate((hand) => Number(dealerHits(rules, hand))), awaits, pays, insurancePays };
}
