import {
  type Card,
  cardValue,
  InputError,
  offersInsurance,
  parseCards,
  type Rules,
  type Spot,
} from '@soft17/rules';
import { fullCounts, insuranceValue, spotValues, type Values, without } from '@soft17/strategy';

export const FIELD_NAMES = { hand: 'Your cards', up: 'Dealer’s card', seen: 'Cards already seen' };

export type Field = keyof typeof FIELD_NAMES;

/** Room for eight decks, each card with a suit, a comma and a space. */
const LONGEST_TEXT = 2500;

export interface Question {
  readonly spot: Spot;
  /** Cards that have left the shoe, other than the hand's, the upcard and a split's pair cards. */
  readonly seen: readonly Card[];
}

export interface Calculation {
  readonly values: Values;
  /** The value of insuring, where it would be offered. */
  readonly insurance?: number;
  readonly unseen: number;
}

function cardsIn(field: Field, text: string): Card[] {
  try {
    if (text.length > LONGEST_TEXT) throw new InputError(`must be at most ${LONGEST_TEXT} characters`);
    const cards = parseCards(text);
    if (field === 'up' && cards.length > 1) throw new InputError('must be one card');
    return cards;
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${FIELD_NAMES[field]}: ${error.message}`) : error;
  }
}

/** What has been typed, or undefined while cards are still missing. `hands` is over 1 after a split. */
export function questionOf(typed: Record<Field, string>, hands: number): Question | undefined {
  const [cards, [up], seen] = (['hand', 'up', 'seen'] as const).map((field) => cardsIn(field, typed[field]));
  return cards.length < 2 || !up ? undefined : { spot: { cards, up, hands, funded: true }, seen };
}

export function calculate(rules: Rules, { spot, seen }: Question): Calculation {
  const full = fullCounts(rules.decks);
  const pairCards = new Array<Card>(spot.hands - 1).fill(spot.cards[0]);
  const unseen = without(full, [...seen, ...spot.cards, ...pairCards, spot.up].map(cardValue));
  const shoe = without(full, seen.map(cardValue));
  const insurable = offersInsurance(rules, cardValue(spot.up)) && spot.hands === 1 && spot.cards.length === 2;
  return {
    values: spotValues(rules, spot, shoe),
    insurance: insurable ? insuranceValue(rules, spot.cards, shoe) : undefined,
    unseen: unseen.reduce((sum, count) => sum + count),
  };
}
