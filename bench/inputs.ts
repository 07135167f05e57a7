// Seeded inputs, the same on every run.
import { type Answer, momentOf } from '@soft17/coach';
import { advance, moveEvent, recordOf, type RoundEvent, spotInPlay, startRound } from '@soft17/round';
import {
  type Card,
  cardValue,
  handOf,
  legalPlays,
  newShoe,
  PRESET_IDS,
  type PresetId,
  PRESETS,
  type Random,
  RANKS,
  seededRandom,
  total,
  UNIT,
} from '@soft17/rules';
import { cellId, CHART_ROWS, type Counts, fullCounts, UPCARDS, without } from '@soft17/strategy';

const pick = <Item>(items: readonly Item[], random: Random): Item => items[random.below(items.length)];

/** A shoe from which up to a quarter of the cards have been dealt. */
export function partShoe(decks: 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8, seed: number): Counts {
  const { cards } = newShoe({ decks, penetration: 0 }, seed);
  return without(
    fullCounts(decks),
    cards.slice(0, seededRandom(seed).below(cards.length / 4)).map(cardValue),
  );
}

export interface Question {
  readonly rules: PresetId;
  readonly request: { hand: Card[]; up: Card; shoe: Counts };
}

/** Pairs, or else other hands of two to four cards, under every preset and from partly dealt shoes. */
export function questions(count: number, pairs: boolean): Question[] {
  const random = seededRandom(1);
  const found: Question[] = [];
  while (found.length < count) {
    const rules = pick(PRESET_IDS, random);
    const [up, ...drawn] = Array.from({ length: 3 + random.below(3) }, () => pick(RANKS, random));
    const hand = pairs ? [drawn[0], drawn[0]] : drawn;
    const isPair = hand.length === 2 && cardValue(hand[0]) === cardValue(hand[1]);
    const shoe = partShoe(PRESETS[rules].decks, found.length);
    const dealable = [up, ...hand].every((card) => shoe[cardValue(card) - 1] > hand.length);
    if (isPair === pairs && dealable && total(handOf(hand)) < 21)
      found.push({ rules, request: { hand, up, shoe } });
  }
  return found;
}

function randomRecord(seed: number): string {
  const random = seededRandom(seed);
  const rules = PRESETS[pick(PRESET_IDS, random)];
  const cards = [...newShoe({ ...rules, decks: 2 }, seed).cards];
  const bankroll = 1000 * UNIT;
  const events: RoundEvent[] = [];
  let snapshot = startRound(rules, bankroll);
  function send(event: RoundEvent): void {
    const step = advance(snapshot, event, () => cards.pop() as Card);
    events.push(...step.events);
    snapshot = step.snapshot;
  }
  send({ type: 'BET', bets: new Array(1 + random.below(3)).fill(10 * UNIT) });
  while (snapshot.hasTag('needsInsurance')) send(moveEvent(pick(['insure', 'decline'] as const, random)));
  while (snapshot.hasTag('needsPlay'))
    send(moveEvent(pick(legalPlays(rules, spotInPlay(snapshot.context)), random)));
  return JSON.stringify(recordOf(rules, bankroll, events));
}

/** JSON Lines of rounds of one to three seats that play at random, under every preset. */
export const records = (count: number): string =>
  Array.from({ length: count }, (_, seed) => `${randomRecord(seed)}\n`).join('');

const ANSWERS_A_DAY = 100;

/** A learner's history: a hundred answers a day all over the chart, one in ten of them wrong. */
export function answers(count: number): Answer[] {
  const random = seededRandom(1);
  return Array.from({ length: count }, (_, index) => {
    const cell = cellId({ ...pick(CHART_ROWS, random), up: pick(UPCARDS, random) });
    const wrong = random.below(10) === 0;
    const date = new Date(2030, 0, 1 + Math.floor(index / ANSWERS_A_DAY), 20, 0, 5 * (index % ANSWERS_A_DAY));
    return {
      ...momentOf(date),
      skill: `${cell}: hit`,
      cards: 'Th 6d v 9c',
      chosen: wrong ? 'stand' : 'hit',
      cost: wrong ? random.fraction() / 10 : 0,
      hinted: false,
      ms: 500 + random.below(5000),
    };
  });
}
