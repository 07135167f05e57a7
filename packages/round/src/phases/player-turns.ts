import { round } from '../setup.ts';
import { checking, doubling, hitting, plays } from './hand.ts';

export const playerTurns = round.createStateConfig({
  description: 'The seats play their hands in order.',
  initial: 'next',
  states: {
    next: {
      description: 'The turn goes to the first seat that has not played.',
      always: [
        { guard: 'seatWaiting', target: 'checking', description: 'A seat has yet to play.' },
        { target: 'finished', description: 'Every seat has played.' },
      ],
    },
    checking,
    deciding: {
      description: 'The player chooses a play.',
      tags: 'needsPlay',
      on: {
        ...plays,
        SPLIT: {
          guard: 'canSplit',
          actions: 'split',
          target: '#round.splitHands',
          description: 'The player stakes a second bet and makes two hands of the pair.',
        },
        SURRENDER: {
          guard: 'canSurrender',
          actions: ['surrender', 'finishHand'],
          target: 'next',
          description: 'The player gives up the hand for half the bet.',
        },
      },
    },
    hitting,
    doubling,
    finished: { type: 'final', description: 'No hand is left to play.' },
  },
  onDone: { target: 'dealerPlay', description: 'It is the dealer’s turn.' },
});
