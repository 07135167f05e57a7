import type { Move, Refusal } from './moves.ts';
import type { PresetId } from './presets.ts';
import type { Rules } from './rules.ts';

export const PRESET_NAMES: Record<PresetId, string> = {
  classic: 'Classic',
  'classic-nevada': 'Classic Nevada',
  mud: 'MUD',
  vegas: 'Vegas',
  'vegas-s17': 'Vegas S17',
  'atlantic-city': 'Atlantic City',
  'double-deck': 'Double deck',
  'single-deck': 'Single deck',
  european: 'European',
};

/** A move as something done. */
export const DOING: Record<Move, string> = {
  hit: 'hitting',
  stand: 'standing',
  double: 'doubling',
  split: 'splitting',
  surrender: 'surrendering',
  insure: 'insuring',
  decline: 'declining',
};

const either = (yes: string, no: string) => (allowed: boolean) => (allowed ? yes : no);
const listed =
  <Choice extends string>(phrases: Record<Choice, string>) =>
  (choice: Choice) =>
    phrases[choice];

const PHRASES: { [Field in keyof Rules]: (value: Rules[Field]) => string } = {
  decks: (decks) => (decks === 1 ? '1 deck' : `${decks} decks`),
  dealer: listed({
    'stands-soft-17': 'Dealer stands on all 17s',
    'hits-soft-17': 'Dealer hits soft 17',
    'hits-every-soft': 'Dealer hits every soft total',
  }),
  holeCard: listed({
    peek: 'Dealer checks for blackjack first',
    unpeeked: 'Dealer does not check for blackjack',
    none: 'No hole card',
  }),
  dealerBlackjackTakes: listed({
    'original-bet': 'Dealer blackjack takes only the first bet',
    'all-bets': 'Dealer blackjack takes doubles and splits too',
  }),
  ties: listed({ push: 'Ties push', dealer: 'Dealer wins ties' }),
  blackjackPays: (odds) => `Blackjack pays ${odds.replace(':', ' to ')}`,
  doubleOn: listed({
    any: 'Double on any two cards',
    '9-11': 'Double on 9, 10 or 11 only',
    '10-11': 'Double on 10 or 11 only',
  }),
  doubleAfterSplit: either('Double after a split', 'No double after a split'),
  splitBy: listed({ rank: 'Split equal ranks only', value: 'Split any equal values' }),
  maxHands: (hands) => (hands === 2 ? 'Split once' : `Split to ${hands} hands`),
  resplitAces: either('Aces may be resplit', 'Aces may not be resplit'),
  hitSplitAces: either('Split aces may draw', 'Split aces get one card'),
  surrender: listed({
    none: 'No surrender',
    late: 'Late surrender',
    early: 'Early surrender',
    'early-not-ace': 'Early surrender, except against an ace',
  }),
  insurance: either('Insurance pays 2 to 1', 'No insurance'),
  penetration: (share) =>
    share ? `Shuffled after ${Math.round(share * 100)}% is dealt` : 'Shuffled every round',
};

/** One rule as a table sign would put it: "Dealer hits soft 17". */
export const describeRule = <Field extends keyof Rules>(field: Field, value: Rules[Field]): string =>
  PHRASES[field](value);

/** Why a play is not allowed, as a sentence. */
export function explainRefusal(rules: Rules, refusal: Refusal): string {
  const sentences: Record<Refusal, string> = {
    splitAcesGetOneCard: 'Split aces get one card each here.',
    notFirstTwoCards: 'Only allowed on your first two cards.',
    noDoubleAfterSplit: 'This table allows no double after a split.',
    totalNotDoubled: `${describeRule('doubleOn', rules.doubleOn)} at this table.`,
    notAPair: 'Only a pair can be split.',
    ranksDiffer: 'A pair must be of the same rank here, such as two kings.',
    handLimit: `A seat may hold ${rules.maxHands} hands at most.`,
    noResplitAces: 'Aces may be split only once here.',
    noFunds: 'That takes one more bet, and there is not enough money left.',
    noSurrender: 'This table has no surrender.',
    noSurrenderAfterSplit: 'You cannot surrender after a split.',
    noSurrenderAgainstAce: 'This table allows no surrender against an ace.',
  };
  return sentences[refusal];
}
