import { InputError, quote, words } from './input.ts';

export const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', 'T', 'J', 'Q', 'K'] as const;
export const SUITS = ['s', 'h', 'd', 'c'] as const;

export type Rank = (typeof RANKS)[number];
export type Suit = (typeof SUITS)[number];
/** A rank and, where it is known, a suit: `K` or `Kh`. Suits never matter to the rules. */
export type Card = Rank | `${Rank}${Suit}`;

/** Fast code numbers ranks 1 (ace) to 13 (king) and values 1 (ace) to 10. A value is also a valid rank number. */
export const ACE = 1;
export const TEN = 10;

export const rankOf = (card: Card): Rank => card[0] as Rank;
export const suitOf = (card: Card): Suit | undefined => card[1] as Suit | undefined;
export const rankNumber = (card: Card): number => RANKS.indexOf(rankOf(card)) + 1;
export const rankValue = (rank: number): number => (rank < TEN ? rank : TEN);
export const cardValue = (card: Card): number => rankValue(rankNumber(card));

/** Whether this is a card exactly as `parseCard` returns one. */
export const isCard = (card: unknown): card is Card =>
  typeof card === 'string' && /^[A2-9TJQK][shdc]?$/.test(card);

const SUIT_SIGNS: Record<string, Suit> = {
  '♠': 's',
  '♤': 's',
  '♥': 'h',
  '♡': 'h',
  '♦': 'd',
  '♢': 'd',
  '♣': 'c',
  '♧': 'c',
};

// Phone keyboards follow a suit sign with a variation selector.
const TYPED_CARD = /^(10|[2-9atjqk])(?:([shdc♠♤♥♡♦♢♣♧])[\uFE0E\uFE0F]?)?$/;

export function parseCard(text: string): Card {
  const match = TYPED_CARD.exec(text.trim().toLowerCase());
  if (!match)
    throw new InputError(
      `${quote(text)} is not a card; use A, 2 to 9, T (or 10), J, Q or K, with spaces between`,
    );
  const [, rank, suit = ''] = match;
  return `${rank === '10' ? 'T' : rank.toUpperCase()}${SUIT_SIGNS[suit] ?? suit}` as Card;
}

export const parseCards = (text: string): Card[] => words(text).map(parseCard);

const RANK_NAMES = 'Ace Two Three Four Five Six Seven Eight Nine Ten Jack Queen King'.split(' ');
const SUIT_NAMES: Record<Suit, string> = { s: 'spades', h: 'hearts', d: 'diamonds', c: 'clubs' };

/** "King of spades", or "King" if the card has no suit. */
export function cardName(card: Card): string {
  const [rank, suit] = [RANK_NAMES[rankNumber(card) - 1], suitOf(card)];
  return suit ? `${rank} of ${SUIT_NAMES[suit]}` : rank;
}
