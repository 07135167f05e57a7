// The rules as a player would find them out: first what the felt and the sign say, then what to ask the dealer.
import type { RULE_CHOICES, Rules } from '@soft17/rules';

type Field = keyof typeof RULE_CHOICES;

export interface Question {
  readonly field: Field;
  readonly title: string;
  readonly answers: readonly (readonly [value: Rules[Field], label: string])[];
  readonly help?: string;
}

const question = <Asked extends Field>(
  field: Asked,
  title: string,
  answers: readonly (readonly [Rules[Asked], string])[],
  help?: string,
): Question => ({ field, title, answers, help });

const YES_OR_NO = [
  [true, 'Yes'],
  [false, 'No'],
] as const;

export const QUESTIONS: Record<string, readonly Question[]> = {
  'On the felt and the sign': [
    question('blackjackPays', 'Blackjack pays', [
      ['3:2', '3 to 2'],
      ['6:5', '6 to 5'],
      ['1:1', '1 to 1'],
      ['2:1', '2 to 1'],
    ]),
    question('dealer', 'On soft 17 the dealer', [
      ['stands-soft-17', 'Stands'],
      ['hits-soft-17', 'Hits'],
      ['hits-every-soft', 'Hits soft 18 to 21 too'],
    ]),
    question(
      'decks',
      'Decks',
      ([1, 2, 3, 4, 5, 6, 7, 8] as const).map((decks) => [decks, String(decks)]),
    ),
    question('doubleOn', 'You may double on', [
      ['any', 'Any two cards'],
      ['9-11', '9 to 11'],
      ['10-11', '10 or 11'],
    ]),
    question('doubleAfterSplit', 'Double after a split', YES_OR_NO),
    question(
      'surrender',
      'Surrender',
      [
        ['none', 'No'],
        ['late', 'Late'],
        ['early', 'Early'],
        ['early-not-ace', 'Early, no ace'],
      ],
      'Late is the usual kind. Early saves half your bet even from a dealer’s blackjack, so it turns off the dealer’s check below. “No ace” bars it against an ace.',
    ),
  ],
  'Ask the dealer': [
    question('holeCard', 'The dealer’s second card', [
      ['peek', 'Checked for blackjack'],
      ['unpeeked', 'Dealt, not checked'],
      ['none', 'Dealt after you play'],
    ]),
    question('dealerBlackjackTakes', 'A dealer’s blackjack takes', [
      ['original-bet', 'Your first bet only'],
      ['all-bets', 'Doubles and splits too'],
    ]),
    question('maxHands', 'You may split up to', [
      [2, '2 hands'],
      [3, '3 hands'],
      [4, '4 hands'],
    ]),
    question('resplitAces', 'Split aces again', YES_OR_NO),
    question('hitSplitAces', 'Split aces get', [
      [false, 'One card each'],
      [true, 'As many as you like'],
    ]),
    question('splitBy', 'Split unlike tens, such as jack and king', [
      ['value', 'Yes'],
      ['rank', 'No'],
    ]),
    question('ties', 'A tie is', [
      ['push', 'A push'],
      ['dealer', 'The dealer’s win'],
    ]),
    question('insurance', 'Insurance is offered', YES_OR_NO),
  ],
};
