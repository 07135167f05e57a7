import { round } from '../setup.ts';

export const dealerPlay = round.createStateConfig({
  description: 'The dealer shows any hole card, then draws while a card can still change a payout.',
  entry: 'turnHoleCard',
  initial: 'checking',
  states: {
    checking: {
      description: 'The house rule decides; the dealer has no choice.',
      always: [
        {
          guard: 'dealerMustDraw',
          target: 'drawing',
          description: 'The house rule says to draw on this total, and a hand is still in play.',
        },
        {
          guard: 'secondCardMatters',
          target: 'drawing',
          description: 'No hand is in play, but a dealer’s blackjack would change a payout.',
        },
        {
          target: 'finished',
          description: 'The house rule says to stop, or no card could change a payout.',
        },
      ],
    },
    drawing: {
      description: 'The dealer waits for a card.',
      tags: 'needsCard',
      on: {
        CARD: {
          guard: 'isCard',
          actions: 'dealToDealer',
          target: 'checking',
          description: 'The dealer draws.',
        },
      },
    },
    finished: { type: 'final', description: 'The dealer’s hand is complete.' },
  },
  onDone: { target: 'settlement', description: 'The hands are compared and paid.' },
});
