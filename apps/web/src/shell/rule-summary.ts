import { describeRule, type Rules } from '@soft17/rules';

/** Rules that go without saying at most tables. */
const USUAL: Partial<Rules> = {
  holeCard: 'peek',
  ties: 'push',
  blackjackPays: '3:2',
  doubleOn: 'any',
  surrender: 'none',
  resplitAces: false,
};

const SHOWN = [
  'decks',
  'dealer',
  'ties',
  'blackjackPays',
  'holeCard',
  'doubleOn',
  'doubleAfterSplit',
  'resplitAces',
  'surrender',
] as const;

/** What sets a table apart, in one line. */
export const ruleSummary = (rules: Rules): string =>
  SHOWN.filter((field) => rules[field] !== USUAL[field])
    .map((field) => describeRule(field, rules[field]))
    .join(' · ');
