import { parseCards, PRESETS } from '@soft17/rules';
import { expect, test } from 'vitest';
import { advance, moveEvent, spotOf, startRound, viewOf, visibleCards, whyNot } from './index.ts';

function dealt(cards, bets = [1000]) {
  const shoe = parseCards(cards);
  const draw = () => shoe.shift();
  return { draw, ...advance(startRound(PRESETS.vegas, 10_000), { type: 'BET', bets }, draw) };
}

test('the frames of a deal show one card at a time, and never the hole card', () => {
  const { frames, snapshot } = dealt('Th 9c 6d Ks');
  expect(frames.map((frame) => visibleCards(frame).join(' '))).toEqual([
    '',
    'Th',
    'Th 9c',
    'Th 6d 9c',
    'Th 6d 9c',
  ]);
  expect(frames.map((frame) => frame.faceDown)).toEqual([false, false, false, false, true]);
  expect(JSON.stringify(frames)).not.toContain('Ks');
  expect(frames.at(-1)).toEqual(viewOf(snapshot));
  expect(spotOf(snapshot)).toEqual({ cards: ['Th', '6d'], up: '9c', hands: 1, funded: true });
});

test('the hole card is turned before the dealer draws, and money comes back last', () => {
  const { snapshot, draw } = dealt('T 6 9 K Q');
  const { frames, events } = advance(snapshot, moveEvent('stand'), draw);
  expect(events).toEqual([{ type: 'STAND' }, { type: 'CARD', card: 'Q' }]);
  expect(frames.map(({ dealer, bankroll }) => [dealer.join(' '), bankroll])).toEqual([
    ['6', 9000],
    ['6 K', 9000],
    ['6 K Q', 9000],
    ['6 K Q', 11_000],
  ]);
});

test('the view points at the seat that is asked about insurance', () => {
  const { snapshot, draw } = dealt('T T A 9 9 5', [1000, 1000]);
  expect(viewOf(snapshot).turn).toEqual({ seat: 0, hand: 0 });
  expect(viewOf(advance(snapshot, moveEvent('decline'), draw).snapshot).turn).toEqual({ seat: 1, hand: 0 });
  expect(spotOf(snapshot)).toBeUndefined();
});

test('a refused event says why and draws nothing', () => {
  const { snapshot } = dealt('T 9 6 K');
  const draw = () => expect.unreachable();
  expect(() => advance(snapshot, moveEvent('surrender'), draw)).toThrow('This table has no surrender.');
  expect(whyNot(snapshot, { type: 'CARD', card: '5' })).toBe(
    'The table is waiting for the hand to be played.',
  );
  expect(whyNot(snapshot, moveEvent('hit'))).toBeUndefined();
});

test('a hit has a frame before its card and one after', () => {
  const { snapshot, draw } = dealt('5 9 6 K 2');
  const { frames } = advance(snapshot, moveEvent('hit'), draw);
  expect(frames.map((frame) => visibleCards(frame).join(' '))).toEqual(['5 6 9', '5 6 2 9']);
});
