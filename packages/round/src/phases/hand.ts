// Playing one hand goes the same way in a seat's turn and after a split. In both, `next` moves on from it.
import { round } from '../setup.ts';

export const plays = {
  HIT: { guard: 'canHit', target: 'hitting', description: 'The player asks for a card.' },
  STAND: { actions: 'finishHand', target: 'next', description: 'The player keeps the hand as it is.' },
  DOUBLE: {
    guard: 'canDouble',
    actions: 'double',
    target: 'doubling',
    description: 'The player stakes a second bet for exactly one more card.',
  },
} as const;

export const checking = round.createStateConfig({
  description: 'The hand is looked at to see whether its player has anything to decide.',
  always: [
    { guard: 'hasChoice', target: 'deciding', description: 'The hand is under 21 and has a choice.' },
    {
      actions: 'finishHand',
      target: 'next',
      description: 'The hand has 21, has bust or may only stand, so it ends by itself.',
    },
  ],
});

export const hitting = round.createStateConfig({
  description: 'The hand waits for the card that it asked for.',
  tags: 'needsCard',
  on: {
    CARD: {
      guard: 'isCard',
      actions: 'dealToHand',
      target: 'checking',
      description: 'The hand gets a card.',
    },
  },
});

export const doubling = round.createStateConfig({
  description: 'The doubled hand waits for its one card.',
  tags: 'needsCard',
  on: {
    CARD: {
      guard: 'isCard',
      actions: ['dealToHand', 'finishHand'],
      target: 'next',
      description: 'The hand gets its last card.',
    },
  },
});
