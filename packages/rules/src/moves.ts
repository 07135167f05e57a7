import { ACE, type Card, cardValue } from './card.ts';
import {
  type Hand,
  handOf,
  handSize,
  isFromSplit,
  isPairByRank,
  isPairByValue,
  isSplitAce,
  total,
} from './hand.ts';
import { InputError, quote, words } from './input.ts';
import type { Rules } from './rules.ts';

/** The ways to play a hand. */
export const PLAYS = ['hit', 'stand', 'double', 'split', 'surrender'] as const;
/** Everything a player can say: the plays, and the two answers to insurance. */
export const MOVES = [...PLAYS, 'insure', 'decline'] as const;

export type Play = (typeof PLAYS)[number];
export type Move = (typeof MOVES)[number];

export function parseMoves(text: string): Move[] {
  return words(text).map((word) => {
    const move = MOVES.find((move) => move === word.toLowerCase());
    if (!move) throw new InputError(`${quote(word)} is not a move; use ${MOVES.join(', ')}`);
    return move;
  });
}

/** The rule that forbids a play. `explainRefusal` puts each into words. */
export type Refusal =
  | 'splitAcesGetOneCard'
  | 'notFirstTwoCards'
  | 'noDoubleAfterSplit'
  | 'totalNotDoubled'
  | 'notAPair'
  | 'ranksDiffer'
  | 'handLimit'
  | 'noResplitAces'
  | 'noFunds'
  | 'noSurrender'
  | 'noSurrenderAfterSplit'
  | 'noSurrenderAgainstAce';

const LOWEST_DOUBLE = { '9-11': 9, '10-11': 10 };

function hitRefusal(rules: Rules, hand: Hand): Refusal | undefined {
  return isSplitAce(hand) && !rules.hitSplitAces ? 'splitAcesGetOneCard' : undefined;
}

function doubleRefusal(rules: Rules, hand: Hand, funded: boolean): Refusal | undefined {
  if (handSize(hand) !== 2) return 'notFirstTwoCards';
  if (isFromSplit(hand) && !rules.doubleAfterSplit) return 'noDoubleAfterSplit';
  if (rules.doubleOn !== 'any' && (total(hand) < LOWEST_DOUBLE[rules.doubleOn] || total(hand) > 11)) {
    return 'totalNotDoubled';
  }
  return hitRefusal(rules, hand) ?? (funded ? undefined : 'noFunds');
}

function splitRefusal(rules: Rules, hand: Hand, hands: number, funded: boolean): Refusal | undefined {
  if (handSize(hand) !== 2) return 'notFirstTwoCards';
  if (!isPairByValue(hand)) return 'notAPair';
  if (rules.splitBy === 'rank' && !isPairByRank(hand)) return 'ranksDiffer';
  if (hands >= rules.maxHands) return 'handLimit';
  if (isSplitAce(hand) && !rules.resplitAces) return 'noResplitAces';
  return funded ? undefined : 'noFunds';
}

function surrenderRefusal(rules: Rules, hand: Hand, up: number): Refusal | undefined {
  if (rules.surrender === 'none') return 'noSurrender';
  if (isFromSplit(hand)) return 'noSurrenderAfterSplit';
  if (handSize(hand) !== 2) return 'notFirstTwoCards';
  return rules.surrender === 'early-not-ace' && up === ACE ? 'noSurrenderAgainstAce' : undefined;
}

/**
 * Why a hand under 21 may not make this play, or undefined if it may. `up` is the value of the dealer's
 * upcard, `hands` the number of hands the seat holds, and `funded` whether it has one more bet in hand.
 */
export function refusal(
  rules: Rules,
  play: Play,
  hand: Hand,
  up: number,
  hands: number,
  funded: boolean,
): Refusal | undefined {
  switch (play) {
    case 'hit':
      return hitRefusal(rules, hand);
    case 'stand':
      return undefined;
    case 'double':
      return doubleRefusal(rules, hand, funded);
    case 'split':
      return splitRefusal(rules, hand, hands, funded);
    case 'surrender':
      return surrenderRefusal(rules, hand, up);
  }
}

/** Whether the player is asked at all: not on 21 or more, nor on a split ace that can only stand. */
export const hasChoice = (rules: Rules, hand: Hand, hands: number, funded: boolean): boolean =>
  total(hand) < 21 && !(hitRefusal(rules, hand) && splitRefusal(rules, hand, hands, funded));

export const offersInsurance = (rules: Rules, up: number): boolean => rules.insurance && up === ACE;

/** A decision as the player sees it. */
export interface Spot {
  /** The hand. After a split its first card is the pair card. */
  readonly cards: readonly Card[];
  readonly up: Card;
  /** How many hands the seat holds: more than one means that this hand came from a split. */
  readonly hands: number;
  /** Whether the player has one more bet in hand, to double or split with. */
  readonly funded: boolean;
}

export const spotHand = (spot: Spot): Hand => handOf(spot.cards, spot.hands > 1);

export const spotRefusal = (rules: Rules, spot: Spot, play: Play): Refusal | undefined =>
  refusal(rules, play, spotHand(spot), cardValue(spot.up), spot.hands, spot.funded);

/** The legal plays, in the order of `PLAYS`. A hand of 21 can only stand. */
export const legalPlays = (rules: Rules, spot: Spot): Play[] =>
  hasChoice(rules, spotHand(spot), spot.hands, spot.funded)
    ? PLAYS.filter((play) => !spotRefusal(rules, spot, play))
    : ['stand'];
