import { InputError } from '@soft17/rules';
import { describe, expect, test } from 'vitest';
import rounds from '../fixtures/rounds.json';
import { parseRecord, playScript, recordOf, replay } from './index.ts';

const round = (cards, moves, rest = {}) => ({
  rules: 'vegas',
  bankroll: 100,
  bets: [10],
  cards,
  moves,
  ...rest,
});

// The project's reference rounds. Many recreate faults reported against other blackjack programs.
describe('reference rounds', () => {
  test.each(rounds.filter((row) => !row.expect.refused))('$why', (row) => {
    expect(replay(row)).toEqual(row.expect);
  });
  test.each(rounds.filter((row) => row.expect.refused))('$why', (row) => {
    expect(() => replay(row)).toThrow(InputError);
  });
});

// Worked from docs/rules.md.
const noHole = (changes) => ({ base: 'european', ...changes });
test.each([
  { why: 'insurance is lost on a peek', cards: 'T A T 8', moves: 'insure stand', net: [5], used: 4 },
  { why: 'an insured blackjack wins even money', cards: 'A A K K', moves: 'insure', net: [10], used: 4 },
  { why: 'and does so if the dealer has none', cards: 'A A K 5', moves: 'insure', net: [10], used: 4 },
  {
    why: 'no insurance without the money',
    cards: 'T A T 8',
    moves: 'stand',
    bankroll: 14,
    net: [10],
    used: 4,
  },
  {
    why: 'insurance skips a seat that cannot pay',
    bets: [40, 10],
    bankroll: 55,
    cards: 'T T A T T K',
    moves: 'insure',
    net: [-40, 0],
    used: 6,
  },
  {
    why: 'insurance alone makes the dealer take a second card, and no more',
    rules: 'european',
    cards: 'T A 6 T 2 9',
    moves: 'insure hit',
    net: [-15],
    used: 5,
  },
  {
    why: 'a bust draws no second card',
    rules: 'european',
    cards: 'T T 6 T',
    moves: 'hit',
    net: [-10],
    used: 4,
  },
  {
    why: 'two busts wait for a refund',
    rules: noHole({ dealerBlackjackTakes: 'original-bet' }),
    cards: '8 T 8 7 T 6 T A',
    moves: 'split hit hit',
    net: [-10],
    used: 8,
  },
  {
    why: 'a late surrender loses all to a blackjack',
    rules: noHole({ surrender: 'late' }),
    cards: 'T T 6 A',
    moves: 'surrender',
    net: [-10],
    used: 4,
  },
  {
    why: 'an early surrender does not wait',
    rules: noHole({ surrender: 'early' }),
    cards: 'T T 6 A',
    moves: 'surrender',
    net: [-5],
    used: 3,
  },
  {
    why: 'a blackjack paid at once funds a double',
    bets: [10, 10],
    bankroll: 20,
    cards: 'A 6 6 K 5 T T T',
    moves: 'double',
    net: [15, 20],
    used: 8,
  },
  {
    why: 'a seat with its own money doubles from it',
    bets: [10, 10],
    bankroll: 10,
    ownFunds: [null, 20],
    cards: 'T 6 6 T 5 T T T',
    moves: 'stand double',
    net: [10, 20],
    used: 8,
  },
  {
    why: 'the seat after a split is played',
    bets: [10, 10],
    cards: '9 T 7 9 6 T T 8 5',
    moves: 'split stand stand hit',
    net: [10, 10],
    used: 9,
  },
  {
    why: 'a split ace that can be resplit is asked',
    rules: 'vegas-s17',
    cards: 'A 7 A T A 9 9 9',
    moves: 'split split',
    net: [30],
    used: 8,
  },
  {
    why: '6 to 5 is exact',
    rules: 'single-deck',
    bets: [7],
    cards: 'A 9 K 8',
    moves: '',
    net: [8.4],
    used: 4,
  },
])('$why', ({ cards, moves, net, used, ...rest }) => {
  expect(replay(round(cards, moves, rest))).toEqual({ net, cardsUsed: used });
});

test.each([
  [round('T 6 6 T', 'hit'), 'cards: the round needs more than the 4 given'],
  [round('T 6', 'stand'), 'cards: the round needs more than the 2 given'],
  [round('T 6 6 T', ''), 'moves: the round needs another play after the 0 given'],
  [round('T A 6 T', ''), 'moves: the round needs insure or decline'],
  [round('T T T T', 'stand hit'), 'moves: move 2 (hit) is refused: The round is over.'],
  [round('T 6 6 T', 'split'), 'move 1 (split) is refused: Only a pair can be split.'],
  [round('T 6 6 T', 'insure'), 'Insurance is not on offer now.'],
  [round('T A 6 T', 'hit'), 'Insurance must be taken or declined first.'],
  [round('T 6 X T', ''), 'cards: "X" is not a card'],
  [round('T 6 6 T', 'fold'), 'moves: "fold" is not a move'],
  [round('T '.repeat(5001), ''), 'cards: is longer than the limit'],
  [round('', '', { bets: [1.5] }), 'bets.0: must be a whole number of at least 1'],
  [round('', '', { bets: [] }), 'bets: must be a list for 1 to 7 seats'],
  [round('', '', { bets: Array(8).fill(1) }), 'bets: must be a list for 1 to 7 seats'],
  [round('', '', { bets: [60, 60] }), 'bets: Betting $120 takes more than the $100 in hand.'],
  [round('', '', { ownFunds: [9] }), 'bets: Seat 1 cannot cover its bet.'],
  [round('', '', { bankroll: -1 }), 'bankroll: must be an amount'],
  [round('', '', { bankroll: 10.001 }), 'bankroll: must be an amount'],
  [round('', '', { rules: { base: 'vegas', decks: 9 } }), 'rules: decks: must be one of 1, 2'],
  [round('', '', { bankroll: 1e12 + 1 }), 'bankroll: must be an amount from 0 to 1,000,000,000,000'],
  [round('', '', { bets: [1e300] }), 'bets.0: must be at most 1,000,000,000,000'],
  [round(null, ''), 'cards: must be text, with spaces between'],
  [round('', '', { bankroll: '100' }), 'bankroll: must be a number, not the text "100"'],
  [round('', '', { bets: ['10'] }), 'bets.0: must be a number, not the text "10"'],
  [{ rules: 'vegas' }, 'bankroll is missing'],
  [null, 'record: must be an object'],
])('a bad record names its fault: %#', (record, message) => {
  expect(() => replay(record)).toThrow(expect.any(InputError));
  expect(() => replay(record)).toThrow(message);
});

test('cards and moves are read as people type them', () => {
  const clean = replay(round('T 6 5 T 5 K', 'hit stand'));
  expect(replay(round(' 10, 6♥,5s\tt 5 kh ', 'HIT, Stand\r\n'))).toEqual(clean);
  expect(replay(round([10, 6, 5, 'T', 5, 'K'], ['hit', 'stand']))).toEqual(clean);
});

test('a round that is written down reads back the same, finished or not', () => {
  const record = round('8h Tc 6d 8s 9s Kh 3d', 'split', {
    bankroll: 99.5,
    bets: [10, 5],
    ownFunds: [null, 7.5],
  });
  const script = parseRecord(record);
  expect(recordOf(script.rules, script.bankroll, playScript(script).events)).toEqual(record);
});

test('a record may leave out its moves, and go to the limits of seats and money', () => {
  const seven = { rules: 'vegas', bankroll: 0, bets: Array(7).fill(1e12), ownFunds: Array(7).fill(1e12) };
  const cards = `${'A '.repeat(7)} 9 ${'K '.repeat(7)} 9`;
  expect(replay({ ...seven, cards })).toEqual({ net: Array(7).fill(1.5e12), cardsUsed: 16 });
});

test('a record lists own funds only if a seat has some, and may be of a round not yet begun', () => {
  const record = round('5 6 4 T 2', 'hit stand');
  const { rules, bankroll, ...script } = parseRecord({ ...record, ownFunds: [null] });
  expect(recordOf(rules, bankroll, playScript({ rules, bankroll, ...script }).events)).toEqual(record);
  expect(recordOf(rules, bankroll, [])).toEqual(round('', '', { bets: [] }));
});
