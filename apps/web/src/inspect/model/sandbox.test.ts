import { roundOf } from '@soft17/coach';
import { recordOf } from '@soft17/round';
import { PRESETS, RANKS, seededRandom } from '@soft17/rules';
import { describe, expect, test } from 'vitest';
import { changesOf, shownContext } from './changes.ts';
import { randomRound, randomRules } from './fixtures/random-rounds.ts';
import { dealtOn, emptyRound, SANDBOX_BET, underRules, withStandIn } from './sandbox.ts';
import { storyOf } from './story.ts';
import { leafOf, timelineOf } from './timeline.ts';

function round(table, cards, moves = '') {
  const { rules, bankroll, events } = roundOf({ rules: table, bankroll: 100, bets: [10], cards, moves });
  return { rules, bankroll, events };
}
const written = ({ rules, bankroll, events }) => recordOf(rules, bankroll, events);
const endOf = (round) => timelineOf(round).at(-1).snapshot;

describe.each([
  { why: 'unpeeked', rules: 'classic', up: 'A', moves: 'hit', holes: RANKS },
  { why: 'before the peek', rules: 'vegas', up: 'A', moves: '', holes: RANKS },
  {
    why: 'after a peek under an ace',
    rules: 'vegas',
    up: 'A',
    moves: 'insure hit',
    holes: RANKS.slice(0, 9),
  },
  { why: 'after a peek under a ten', rules: 'vegas', up: 'K', moves: 'hit', holes: RANKS.slice(1) },
])('a hole card in play, $why', ({ rules, up, moves, holes }) => {
  const rounds = holes.map((hole) => round(rules, `5 ${up} 4 ${hole}d 3`, moves));

  test('leaves no trace once it has a stand-in', () => {
    expect(new Set(rounds.map((round) => JSON.stringify(withStandIn(round, 1)))).size).toBe(1);
  });

  test('leaves no trace in the stories, changes or context, even without one', () => {
    const shown = (step) => [
      step.transition?.id,
      storyOf(step),
      changesOf(step),
      shownContext(step.snapshot),
    ];
    expect(new Set(rounds.map((round) => JSON.stringify(timelineOf(round).map(shown)))).size).toBe(1);
  });

  test('has a stand-in that may be any card that fits what was seen, and no other', () => {
    const ends = Array.from({ length: 90 }, (_, seed) => endOf(withStandIn(rounds[0], seed)));
    expect(new Set(ends.map(leafOf))).toEqual(new Set([leafOf(endOf(rounds[0]))]));
    expect(new Set(ends.map(({ context }) => context.holeCard[0]))).toEqual(new Set(holes));
  });
});

test('a hole card that has been turned stays', () => {
  const over = round('classic', 'T 9 T 8', 'stand');
  expect(withStandIn(over, 1)).toBe(over);
});

test.each([
  {
    why: 'the dealer now stands',
    from: round('classic-nevada', 'T 6 8 A 3', 'stand'),
    to: 'classic',
    cards: 'T 6 8 A',
    moves: 'stand',
  },
  {
    why: 'the hole card is not dealt to the player',
    from: round('classic', '5 9 4 K 3', 'hit'),
    to: 'mud',
    cards: '5 9 4 3',
    moves: 'hit',
  },
  {
    why: 'the first draw becomes the hole card',
    from: round('mud', '5 9 4 8 K', 'hit stand'),
    to: 'classic',
    cards: '5 9 4 K 8',
    moves: 'hit stand',
  },
  {
    why: 'new insurance is declined',
    from: round('classic', 'T A 9 7', 'stand'),
    to: 'vegas',
    cards: 'T A 9 7',
    moves: 'decline stand',
  },
  {
    why: 'old insurance is dropped',
    from: round('vegas', 'T A 9 7', 'insure stand'),
    to: 'classic',
    cards: 'T A 9 7',
    moves: 'stand',
  },
  {
    why: 'it stops at a move that is refused',
    from: round('vegas-s17', 'T 9 6 T', 'surrender'),
    to: 'classic',
    cards: 'T 9 6 T',
    moves: '',
  },
])('under other rules, $why', ({ from, to, cards, moves }) => {
  expect(written(underRules(from, PRESETS[to]))).toMatchObject({ rules: to, cards, moves });
});

test('a round is unchanged by its own rules, and has only events that any others accept', () => {
  const random = seededRandom(9);
  for (let trial = 0; trial < 30; trial++) {
    const round = randomRound(randomRules(random), random, 1 + random.below(3));
    expect(underRules(round, round.rules)).toEqual(round);
    const moved = underRules(round, randomRules(random));
    expect(timelineOf(moved).flatMap(({ event }) => event ?? [])).toEqual(moved.events);
  }
});

test('a single deck deals no card twice', () => {
  for (let seed = 0; seed < 30; seed++) {
    const bet = { ...SANDBOX_BET, bets: Array(7).fill(1000) };
    const events = [bet, { type: 'CARD', card: 'As' }];
    const cards = written(dealtOn({ ...emptyRound(PRESETS['single-deck']), events }, seed)).cards.split(' ');
    expect(new Set(cards).size).toBe(16);
  }
});
