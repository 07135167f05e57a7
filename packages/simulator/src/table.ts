import {
  type Card,
  INSURANCE_PERCENT,
  offersInsurance,
  PLAYS,
  rankNumber,
  rankValue,
  threatensBlackjack,
} from '@soft17/rules';
import { AFTER, BLACKJACK, RANK_NUMBERS, type Row, SCORES, SPLIT_HALF } from './hands.ts';
import { AWAITS_TOTAL, finishOf, type House, houseOf } from './house.ts';
import { MOST_HANDS, type Playbook, sectionOf } from './playbook.ts';
import { Shoe } from './shoe.ts';
import { BET } from './tally.ts';

const HIT = PLAYS.indexOf('hit');
const STAND = PLAYS.indexOf('stand');
const DOUBLE = PLAYS.indexOf('double');
const SPLIT = PLAYS.indexOf('split');

/** No round can stake this much, so none wins or loses more either. */
export const AMPLE = (2 * MOST_HANDS + 1) * BET;

const VALUE = Uint8Array.from([0, ...RANK_NUMBERS], rankValue);

/** One seat against the dealer. This is the turn order; every other rule is in the tables it reads. */
export class Table {
  private readonly playbook: Playbook;
  private readonly house: House;
  private readonly dealsHoleCard: boolean;
  private readonly peeks: boolean;
  private readonly everInsures: boolean;
  /** The pair cards of split hands still to be played, the next one last. */
  private readonly waiting = new Uint8Array(MOST_HANDS);
  private readonly finishes = new Uint16Array(MOST_HANDS);

  constructor(playbook: Playbook) {
    this.playbook = playbook;
    this.house = houseOf(playbook.rules);
    this.dealsHoleCard = playbook.rules.holeCard !== 'none';
    this.peeks = playbook.rules.holeCard === 'peek';
    this.everInsures = playbook.insures.includes(1);
  }

  /** The playbook's page for the count as the player sees it, who has not seen the `hole` card. */
  pageAt(shoe: Shoe, hole: number): number {
    const { reach } = this.playbook;
    return reach === 0 ? 0 : reach + Math.max(-reach, Math.min(shoe.trueCount(hole), reach));
  }

  /** Plays a round and returns its net result. `spare` is the money in hand once the bet is down. */
  playRound(shoe: Shoe, spare: number): number {
    const { waiting, finishes, playbook } = this;
    const { plays } = playbook;
    const { awaits, draws, pays, insurancePays } = this.house;

    let firstCard = shoe.draw();
    const upCard = shoe.draw();
    let secondCard = shoe.draw();
    const up = VALUE[upCard];
    const hole = this.dealsHoleCard ? shoe.draw() : 0;
    let hand: Row = AFTER[AFTER[firstCard] + secondCard];
    let dealer: Row = hole ? AFTER[AFTER[upCard] + hole] : AFTER[upCard];

    const insured =
      this.everInsures &&
      offersInsurance(playbook.rules, up) &&
      spare >= INSURANCE_PERCENT &&
      playbook.insures[this.pageAt(shoe, hole)] === 1;
    if (insured) spare -= INSURANCE_PERCENT;

    let hands = 1;
    if (this.peeks && AFTER[dealer] === BLACKJACK) {
      finishes[0] = finishOf(STAND, true, AFTER[hand]);
    } else {
      let finished = 0;
      let awaited = 0;
      for (;;) {
        const play = plays[sectionOf(this.pageAt(shoe, hole), hands, spare >= BET) + hand + up];
        if (play === HIT) {
          hand = AFTER[hand + shoe.draw()];
          continue;
        }
        if (play === SPLIT) {
          spare -= BET;
          waiting[hands++ - finished - 1] = secondCard;
        } else {
          if (play === DOUBLE) {
            spare -= BET;
            hand = AFTER[hand + shoe.draw()];
          }
          const finish = finishOf(play, finished === 0, AFTER[hand]);
          finishes[finished++] = finish;
          awaited |= awaits[finish];
          if (finished === hands) break;
          firstCard = waiting[hands - finished - 1];
        }
        secondCard = shoe.draw();
        hand = AFTER[SPLIT_HALF[firstCard] + secondCard];
      }

      if (awaited & AWAITS_TOTAL) {
        while (draws[dealer]) dealer = AFTER[dealer + shoe.draw()];
      } else if (!hole && (awaited || insured) && threatensBlackjack(up)) {
        dealer = AFTER[dealer + shoe.draw()];
      }
    }

    const dealerScore = AFTER[dealer];
    let net = insured ? insurancePays[dealerScore] : 0;
    for (let index = 0; index < hands; index++) net += pays[finishes[index] * SCORES + dealerScore];
    return net;
  }
}

/**
 * Plays one round from the given cards, in the order they are dealt. `net` is in hundredths of the bet, as is
 * `spare`, the money in hand once the bet is down. To a player who counts, the cards are the whole shoe.
 */
export function playCards(
  playbook: Playbook,
  cards: readonly Card[],
  spare = AMPLE,
): { net: number; cardsUsed: number } {
  const shoe = Shoe.stacked(cards.map(rankNumber));
  return { net: new Table(playbook).playRound(shoe, spare), cardsUsed: shoe.dealt };
}
