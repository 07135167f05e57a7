import {
  ACE,
  type Hand,
  handSize,
  hasChoice,
  isFromSplit,
  type Play,
  PLAYS,
  refusal,
  RULE_CHOICES,
  type Rules,
  TEN,
} from '@soft17/rules';
import { HANDS, rowOf, TABLE_SIZE } from './hands.ts';

/** A player's way of deciding. It is asked only where there is a choice, and must name a legal play. */
export interface Strategy {
  /** `up` is the upcard's value, `hands` how many the seat holds, `funded` whether it has one more bet. */
  play(hand: Hand, up: number, hands: number, funded: boolean, trueCount: number): Play;
  /** Whether to take insurance where it is offered. Without this, never. */
  insures?(trueCount: number): boolean;
  /** Whether the player keeps the Hi-Lo count. Otherwise `trueCount` is always 0. */
  readonly counts?: boolean;
}

/** A strategy written out for one set of rules. It is plain data, so it can be posted to a worker. */
export interface Playbook {
  readonly rules: Rules;
  /** There is a page for each true count from `-reach` to `reach`: one page if the player does not count. */
  readonly reach: number;
  /** Numbers of plays in `PLAYS`, at `sectionOf(page, hands, funded) + row + up`. */
  readonly plays: Uint8Array;
  /** By page, 1 to take insurance. */
  readonly insures: Uint8Array;
}

/** True counts beyond this are played, bet and reported as this one. */
export const COUNT_REACH = 20;

export const MOST_HANDS = Math.max(...RULE_CHOICES.maxHands);

export const sectionOf = (page: number, hands: number, funded: boolean): number =>
  ((page * MOST_HANDS + hands - 1) * 2 + Number(funded)) * TABLE_SIZE;

export function playbookOf(rules: Rules, strategy: Strategy): Playbook {
  const reach = strategy.counts ? COUNT_REACH : 0;
  const pages = 2 * reach + 1;
  const plays = new Uint8Array(sectionOf(pages, 1, false)).fill(PLAYS.indexOf('stand'));

  function writeRow(hand: Hand, hands: number, funded: boolean): void {
    const row = rowOf(hand);
    for (let page = 0; page < pages; page++) {
      for (let up = ACE; up <= TEN; up++) {
        const play = strategy.play(hand, up, hands, funded, page - reach);
        const refused = refusal(rules, play, hand, up, hands, funded);
        if (refused) throw new Error(`The strategy chose to ${play} where the rules refuse it: ${refused}`);
        plays[sectionOf(page, hands, funded) + row + up] = PLAYS.indexOf(play);
      }
    }
  }

  for (const hand of HANDS) {
    if (handSize(hand) < 2) continue;
    const [fewest, most] = isFromSplit(hand) ? [2, rules.maxHands] : [1, 1];
    for (let hands = fewest; hands <= most; hands++) {
      for (const funded of [true, false]) {
        if (hasChoice(rules, hand, hands, funded)) writeRow(hand, hands, funded);
      }
    }
  }
  const insures = new Uint8Array(pages).map((_, page) => Number(strategy.insures?.(page - reach) ?? false));
  return { rules, reach, plays, insures };
}
