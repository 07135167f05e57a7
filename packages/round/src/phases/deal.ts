import { round } from '../setup.ts';

export const deal = round.createStateConfig({
  description:
    'Cards go round the table twice. Then come insurance, the peek and any blackjack that is safe to pay.',
  initial: 'firstCards',
  states: {
    firstCards: {
      description: 'Each seat in turn gets its first card.',
      tags: 'needsCard',
      on: { CARD: { guard: 'isCard', actions: 'dealFirstCard', description: 'The next seat gets a card.' } },
      always: { guard: 'everySeatHasOne', target: 'upcard', description: 'Every seat holds one card.' },
    },
    upcard: {
      description: 'The dealer takes a card face up.',
      tags: 'needsCard',
      on: {
        CARD: {
          guard: 'isCard',
          actions: 'dealToDealer',
          target: 'secondCards',
          description: 'The dealer shows the upcard.',
        },
      },
    },
    secondCards: {
      description: 'Each seat in turn gets its second card.',
      tags: 'needsCard',
      on: { CARD: { guard: 'isCard', actions: 'dealSecondCard', description: 'The next seat gets a card.' } },
      always: { guard: 'everySeatHasTwo', target: 'seatsDealt', description: 'Every seat holds two cards.' },
    },
    seatsDealt: {
      description: 'The rules say whether the dealer takes a second card now.',
      always: [
        { guard: 'dealsHoleCard', target: 'holeCard', description: 'This table deals a hole card.' },
        { target: 'checking', description: 'This table deals no hole card.' },
      ],
    },
    holeCard: {
      description: 'The dealer takes a card face down.',
      tags: 'needsCard',
      on: {
        CARD: {
          guard: 'isCard',
          actions: 'dealHoleCard',
          target: 'checking',
          description: 'The hole card goes face down.',
        },
      },
    },
    checking: {
      description: 'The upcard may call for insurance, and then for a peek.',
      always: [
        {
          guard: 'seatMayInsure',
          target: 'insurance',
          description: 'An ace is up, and a seat that can pay has not been asked.',
        },
        {
          guard: 'dealerPeeks',
          target: 'peeking',
          description: 'An ace or a ten is up, so the dealer peeks.',
        },
        { target: 'blackjacks', description: 'Nobody is left to ask, and the dealer does not peek.' },
      ],
    },
    insurance: {
      description: 'A seat may stake half its bet on the dealer having blackjack.',
      tags: 'needsInsurance',
      on: {
        INSURE: { actions: 'insure', target: 'checking', description: 'The seat stakes half its bet.' },
        DECLINE: { actions: 'decline', target: 'checking', description: 'The seat takes no insurance.' },
      },
    },
    peeking: {
      description: 'The dealer looks at the hole card.',
      always: [
        {
          guard: 'dealerHasBlackjack',
          target: '#round.dealerPlay',
          description: 'The dealer has blackjack, so nobody plays.',
        },
        {
          actions: 'settleInsurance',
          target: 'blackjacks',
          description: 'The dealer has no blackjack. Any insurance is lost.',
        },
      ],
    },
    blackjacks: {
      description: 'A blackjack is paid at once if the dealer cannot have one.',
      always: [
        {
          guard: 'blackjackIsSafe',
          actions: 'payBlackjacks',
          target: 'finished',
          description: 'A seat has blackjack and the dealer cannot, so it is paid now.',
        },
        { target: 'finished', description: 'No blackjack can be paid yet.' },
      ],
    },
    finished: { type: 'final', description: 'The deal is complete.' },
  },
  onDone: { target: 'playerTurns', description: 'The players take their turns.' },
});
