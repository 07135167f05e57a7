import type { Cents, Rules } from '@soft17/rules';
import { initialTransition, type SnapshotFrom } from 'xstate';
import { deal } from './phases/deal.ts';
import { dealerPlay } from './phases/dealer-play.ts';
import { playerTurns } from './phases/player-turns.ts';
import { splitHands } from './phases/split-hands.ts';
import { emptyTable, round } from './setup.ts';

/** One round of blackjack. It holds no shoe, timer or randomness: it waits for `CARD` events. Money is in cents. */
export const roundMachine = round.createMachine({
  id: 'round',
  description: 'One round of blackjack, for one to seven seats.',
  context: ({ input }) => emptyTable(input),
  // No event sets off this many transitions. Were a fault to cause a loop, it would throw instead of hanging.
  options: { maxIterations: 100 },
  initial: 'bet',
  states: {
    bet: {
      description: 'The table waits for one to seven bets.',
      tags: 'needsBet',
      on: {
        BET: {
          guard: 'betsAreValid',
          actions: 'placeBets',
          target: 'deal',
          description: 'Each seat stakes a whole amount that it can cover.',
        },
      },
    },
    deal,
    playerTurns,
    splitHands,
    dealerPlay,
    settlement: {
      type: 'final',
      description: 'Every open bet is paid, returned or taken, and the round is over.',
      entry: ['settleInsurance', 'settleHands'],
    },
  },
});

export type RoundSnapshot = SnapshotFrom<typeof roundMachine>;

/** The top-level states, in the order of play. */
export type Phase = 'bet' | 'deal' | 'playerTurns' | 'splitHands' | 'dealerPlay' | 'settlement';

export const startRound = (rules: Rules, bankroll: Cents): RoundSnapshot =>
  initialTransition(roundMachine, { rules, bankroll })[0];

export const phaseOf = ({ value }: RoundSnapshot): Phase =>
  (typeof value === 'string' ? value : Object.keys(value)[0]) as Phase;

export const isSettled = (snapshot: RoundSnapshot): boolean => snapshot.status === 'done';
