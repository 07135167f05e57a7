import {
  type Card,
  cardName,
  cardValue,
  hasChoice,
  InputError,
  parseCards,
  parsedBy,
  parseInput,
  type Play,
  type Rules,
  type Spot,
  spotHand,
  suitOf,
} from '@soft17/rules';
import * as v from 'valibot';
import { handRowIndex } from './cell.ts';
import { Column } from './column.ts';
import { type Counts, fullCounts, parseCounts } from './counts.ts';
import { firstAllowed } from './formula.ts';
import { ColumnPlays } from './plays.ts';
import { spotValues } from './spot.ts';
import type { Values } from './values.ts';

export interface HintRequest {
  /** The player's cards, as text ("T 6", "10♥, 6s") or a list. */
  readonly hand: string | readonly (string | number)[];
  readonly up: string | number;
  /** Ten counts, ace to ten, before the round's cards are dealt. A full shoe if left out. */
  readonly shoe?: Counts | string;
}

export interface Hint {
  /** The formula's move, which depends on the rules and not on the shoe. */
  readonly move: Play;
  /** Each legal move's value for these cards and this shoe. */
  readonly ev: Values;
}

const LONGEST_TEXT = 200;

function readRequest(request: HintRequest): { hand: Card[]; up: Card[]; shoe?: unknown } {
  const word = v.union([v.string(), v.number()]);
  const cards = v.pipe(
    v.union([word, v.array(word)], 'must be cards, such as "T 6"'),
    v.transform(String),
    v.maxLength(LONGEST_TEXT, `must be at most ${LONGEST_TEXT} characters`),
    parsedBy(parseCards),
  );
  const schema = v.object(
    { hand: cards, up: v.pipe(cards, v.length(1, 'must be one card')), shoe: v.optional(v.unknown()) },
    'must be an object with hand and up',
  );
  return parseInput(schema, request, 'hint');
}

/** Counts know only values, but a suit says more: one deck has one ace of spades. */
function requireDecks({ decks }: Rules, cards: readonly Card[]): void {
  const copies = (card: Card) => cards.filter((other) => other === card).length;
  const extra = cards.find((card) => suitOf(card) && copies(card) > decks);
  if (extra)
    throw new InputError(`${cardName(extra)} is there ${copies(extra)} times, and the shoe holds ${decks}`);
}

/** The formula's play, deriving only the one cell that is needed. */
function derivedPlay(rules: Rules, spot: Spot): Play {
  const [hand, up] = [spotHand(spot), cardValue(spot.up)];
  if (!hasChoice(rules, hand, 1, true)) return 'stand';
  const chooser = new ColumnPlays(new Column(rules, up, fullCounts(rules.decks)));
  return firstAllowed(rules, chooser.plays(handRowIndex(rules, hand, up, 1, true)), hand, up, 1, true);
}

/** The formula's move for a hand that has not been split, and the value of each legal move. */
export function hint(rules: Rules, request: HintRequest): Hint {
  const { hand, up, shoe } = readRequest(request);
  const spot: Spot = { cards: hand, up: up[0], hands: 1, funded: true };
  if (shoe === undefined) requireDecks(rules, [...hand, ...up]);
  const ev = spotValues(rules, spot, shoe === undefined ? undefined : parseCounts(shoe));
  return { move: derivedPlay(rules, spot), ev };
}
