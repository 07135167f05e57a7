import { describeRule, type Move, type Rules } from '@soft17/rules';

const DEALER: Record<Rules['dealer'], string> = {
  'stands-soft-17': 'The dealer draws to 16 and stands on every 17 or more.',
  'hits-soft-17': 'The dealer draws to 16 and also on soft 17, and stands on anything better.',
  'hits-every-soft':
    'The dealer draws until the total is 17 with aces counted as 1, so on every soft total too.',
};

function dealerBlackjack({ holeCard, dealerBlackjackTakes }: Rules): string {
  if (holeCard === 'peek') return 'The dealer checks for blackjack before you play.';
  const takes =
    dealerBlackjackTakes === 'all-bets'
      ? 'it takes everything that you have staked'
      : 'you lose only your first bet';
  return `You learn whether the dealer has blackjack only after you play. If so, ${takes}.`;
}

/** The game from the beginning, for these rules. */
export const basics = (rules: Rules): string[] => [
  'Beat the dealer by getting closer to 21. Go over 21 and you bust, and lose even if the dealer busts too.',
  'Cards count their number, and jacks, queens and kings count 10. An ace counts 11, or 1 if 11 would bust you. A hand whose ace counts 11 is “soft”: one more card cannot bust it. Any other hand is “hard”.',
  `You get two cards and see one of the dealer’s. You play first. ${DEALER[rules.dealer]}`,
  `A win pays as much as you bet. ${rules.ties === 'push' ? 'In a tie, or “push”, your bet comes back.' : 'The dealer wins ties.'}`,
  `An ace and a ten-value as your first two cards are a blackjack. ${describeRule('blackjackPays', rules.blackjackPays)}. ${dealerBlackjack(rules)}`,
];

const SURRENDER: Record<Exclude<Rules['surrender'], 'none'>, string> = {
  late: 'It does not save you from a dealer’s blackjack.',
  early: 'It saves half even from a dealer’s blackjack.',
  'early-not-ace': 'It saves half even from a dealer’s blackjack, but is not allowed against an ace.',
};

/** What each move on offer at this table does. */
export function moves(rules: Rules): Partial<Record<Move, string>> {
  const signs = (...fields: (keyof Rules)[]) =>
    fields.map((field) => describeRule(field, rules[field])).join('. ');
  return {
    hit: 'Take a card. You may keep going.',
    stand: 'Keep what you have.',
    double: `Double your bet and take exactly one card. ${signs('doubleOn', 'doubleAfterSplit')}.`,
    split: `Make two hands of a pair, with a bet on each. ${signs('splitBy', 'maxHands', 'hitSplitAces')}.`,
    ...(rules.surrender !== 'none' && {
      surrender: `Give up your first two cards and get half your bet back. ${SURRENDER[rules.surrender]}`,
    }),
    ...(rules.insurance && {
      insure: 'When the dealer shows an ace, bet half as much again that it is a blackjack. It pays 2 to 1.',
    }),
  };
}
