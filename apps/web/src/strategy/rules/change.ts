import { RULE_CHOICES, type Rules, surrendersEarly } from '@soft17/rules';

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

/** Every table that is one choice away. The many numbers of decks come last. */
export function alternativesTo(rules: Rules): Rules[] {
  const { decks, ...others } = RULE_CHOICES;
  return (Object.entries({ ...others, decks }) as [keyof Rules, readonly Rules[keyof Rules][]][])
    .filter(([field]) => applies(rules, field))
    .flatMap(([field, choices]) =>
      choices.filter((choice) => choice !== rules[field]).map((choice) => withRule(rules, field, choice)),
    );
}
