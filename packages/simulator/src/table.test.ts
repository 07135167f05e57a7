import { parseCards, parseRules, refusal, total } from '@soft17/rules';
import { expect, test } from 'vitest';
import { playbookOf } from './playbook.ts';
import { playCards } from './table.ts';

/** Splits what it can, doubles 11, surrenders 15, draws to 17 and always insures. */
const playbook = (rules) =>
  playbookOf(rules, {
    insures: () => true,
    play: (hand, up, hands, funded) =>
      [
        'split',
        total(hand) === 11 && 'double',
        total(hand) === 15 && 'surrender',
        total(hand) < 17 && 'hit',
      ].find((play) => play && !refusal(rules, play, hand, up, hands, funded)) ?? 'stand',
  });

// Worked by hand from the rules. Every card given is used; `net` and `spare` are in hundredths of the bet.
test.each([
  { why: 'a blackjack pays 3:2', rules: 'classic', cards: 'A 9 K 8', net: 150 },
  { why: 'a bust leaves the dealer nothing to draw for', rules: 'vegas', cards: 'T 6 6 T T', net: -100 },
  { why: 'a double is refunded to a dealer blackjack', rules: 'classic', cards: '6 T 5 A 9', net: -100 },
  { why: 'with no hole card it is lost', rules: 'european', cards: '6 T 5 9 A', net: -200 },
  { why: 'the mud dealer draws on soft 20 and wins ties', rules: 'mud', cards: 'T 9 9 A 9', net: -100 },
  { why: 'insurance covers a dealer blackjack', rules: 'vegas', cards: '9 A 8 K', net: 0 },
  { why: 'insurance needs half a bet', rules: 'vegas', cards: '9 A 8 K', spare: 49, net: -100 },
  { why: 'a surrender loses half', rules: 'vegas-s17', cards: '9 T 6 7', net: -50 },
  { why: 'split aces get one card, and no blackjack', rules: 'vegas', cards: 'A 9 A 9 K 2', net: 0 },
  { why: 'a pair is resplit to four hands', rules: 'vegas', cards: '9 7 9 T 9 9 9 9 9 9', net: 400 },
  { why: 'a split needs another bet', rules: 'vegas', cards: '9 7 9 T', spare: 99, net: 100 },
])('$why', ({ rules, cards, spare, net }) => {
  const dealt = parseCards(cards);
  expect(playCards(playbook(parseRules(rules)), dealt, spare)).toEqual({ net, cardsUsed: dealt.length });
});

test('too few cards are an error', () => {
  expect(() => playCards(playbook(parseRules('vegas')), parseCards('T 6 6 T'))).toThrow('too few');
});

test('a strategy that breaks the rules is refused', () => {
  expect(() => playbookOf(parseRules('classic'), { play: () => 'surrender' })).toThrow('noSurrender');
});
