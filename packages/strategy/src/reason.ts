import {
  DOING,
  hardTotal,
  hasChoice,
  isPairByValue,
  type Play,
  type Refusal,
  type Rules,
  type Spot,
  spotHand,
  spotRefusal,
  total,
  totalName,
} from '@soft17/rules';
import { cellIndex, rowIndex } from './cell.ts';
import { type Facts, factsOf } from './facts.ts';
import { type Formula, formulaPlay } from './formula.ts';
import { ruleOfThumb } from './thumb.ts';
import { bestPlay, bestValue, type Values } from './values.ts';
import { whyPlay } from './why.ts';

export interface Reason {
  /** The row's rule of thumb, without a full stop. */
  readonly rule: string;
  /** A few short sentences. */
  readonly why: string;
}

/** Plays that are within this much of each other, per bet, are called close. */
const CLOSE = 0.01;

const OBSTACLES: Partial<Record<Refusal, string>> = {
  notFirstTwoCards: 'with more than two cards',
  noDoubleAfterSplit: 'after a split',
  noSurrenderAfterSplit: 'after a split',
  splitAcesGetOneCard: 'split aces',
  noResplitAces: 'aces again',
  handLimit: 'into any more hands',
  noFunds: 'without the money for another bet',
};

/** "You cannot double after a split", or undefined if you can. */
function barred({ rules, spot }: Facts, play: Play): string | undefined {
  const refusal = spotRefusal(rules, spot, play);
  return refusal && `You cannot ${play} ${OBSTACLES[refusal] ?? 'here'}`;
}

/** Why the play is not the one that a learner may expect: the cell's first move, or a split. */
function opening(facts: Facts, formula: Formula, play: Play): string[] {
  const { hand, cell } = facts;
  const sentences = [];
  if (isPairByValue(hand)) {
    const pair = formula.cells[cellIndex(rowIndex('pair', hardTotal(hand) / 2), cell.up)];
    const noSplit = barred(facts, 'split');
    if (noSplit && pair.plays.includes('split')) sentences.push(`${noSplit}, so this is ${totalName(hand)}.`);
    if (!noSplit && !pair.plays.includes('split')) {
      sentences.push(`These are worth more together, as ${totalName(hand)}, than split.`);
    }
  }
  if (play !== cell.plays[0]) sentences.push(`${barred(facts, cell.plays[0])}, so ${play}.`);
  return sentences;
}

function closing({ spot, cell }: Facts, play: Play, values?: Values): string[] {
  if (values && bestValue(values) > (values[play] ?? Infinity)) {
    return [`With these exact cards ${DOING[bestPlay(values)]} is better, and also counts as right.`];
  }
  const known = values ?? (spot.cards.length === 2 && spot.hands === 1 ? cell.values : {});
  const { [play]: value, ...others } = known;
  return value !== undefined && value - bestValue(others) < CLOSE ? ['It is a close call.'] : [];
}

/** Explains the formula's play in a spot. Given the spot's `values`, it also says where these cards are special. */
export function reason(rules: Rules, formula: Formula, spot: Spot, values?: Values): Reason {
  const hand = spotHand(spot);
  if (!hasChoice(rules, hand, spot.hands, spot.funded)) {
    return total(hand) < 21
      ? { rule: 'Split aces: one card each', why: 'This table lets a split ace draw no more.' }
      : { rule: '21: always stand', why: 'No card can improve it.' };
  }
  const facts = factsOf(rules, formula, spot);
  const play = formulaPlay(rules, formula, spot);
  const forced = play === 'stand' && barred(facts, 'hit');
  const sentences = [
    ...opening(facts, formula, play),
    ...(forced ? [] : whyPlay(facts, play, values)),
    ...closing(facts, play, values),
  ];
  return { rule: ruleOfThumb(formula, facts.cell.kind, facts.cell.row), why: sentences.join(' ') };
}
