import { type Rules, surrendersEarly } from '@soft17/rules';
import { QUESTIONS } from './questions.ts';

/** The rules with one changed. Early surrender and the dealer's peek exclude each other, so the older gives way. */
export function withRule(rules: Rules, field: keyof Rules, value: Rules[keyof Rules]): Rules {
  const changed = { ...rules, [field]: value };
  if (changed.holeCard !== 'peek' || !surrendersEarly(changed)) return changed;
  // Losing only the first bet to a blackjack is worth exactly what a peek is.
  return field === 'surrender'
    ? { ...changed, holeCard: 'unpeeked', dealerBlackjackTakes: 'original-bet' }
    : { ...changed, surrender: 'late' };
}

/** Whether a rule can come into play, given the others. */
export function applies(rules: Rules, field: keyof Rules): boolean {
  if (field === 'dealerBlackjackTakes') return rules.holeCard !== 'peek';
  return field !== 'resplitAces' || rules.maxHands > 2;
}

/** Every table that is one choice away, in the editor's order, except that the many numbers of decks wait. */
export const alternativesTo = (rules: Rules): Rules[] =>
  Object.values(QUESTIONS)
    .flat()
    .filter(({ field }) => applies(rules, field))
    .sort((a, b) => Number(a.field === 'decks') - Number(b.field === 'decks'))
    .flatMap(({ field, answers }) =>
      answers.filter(([value]) => value !== rules[field]).map(([value]) => withRule(rules, field, value)),
    );
