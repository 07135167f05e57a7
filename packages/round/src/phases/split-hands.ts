import { round } from '../setup.ts';
import { checking, doubling, hitting, plays } from './hand.ts';

export const splitHands = round.createStateConfig({
  description: 'One seat’s split hands. Each is finished before the next gets its second card.',
  initial: 'secondCard',
  states: {
    secondCard: {
      description: 'The split hand waits for its second card.',
      tags: 'needsCard',
      on: {
        CARD: {
          guard: 'isCard',
          actions: 'dealToHand',
          target: 'checking',
          description: 'The split hand gets its second card.',
        },
      },
    },
    checking,
    deciding: {
      description: 'The player chooses a play for this split hand.',
      tags: 'needsPlay',
      on: {
        ...plays,
        SPLIT: {
          guard: 'canSplit',
          actions: 'split',
          target: 'secondCard',
          description: 'The player splits again. The new hand is played directly after this one.',
        },
      },
    },
    hitting,
    doubling,
    next: {
      description: 'The turn goes to the seat’s next hand, if it has one.',
      always: [
        {
          guard: 'splitHandWaiting',
          target: 'secondCard',
          description: 'The seat has another hand to play.',
        },
        { target: 'finished', description: 'The seat has played all its hands.' },
      ],
    },
    finished: { type: 'final', description: 'The seat’s split hands are finished.' },
  },
  onDone: { target: 'playerTurns', description: 'The turn passes on round the table.' },
});
