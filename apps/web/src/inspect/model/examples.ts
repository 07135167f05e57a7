// Ready-made rounds, each of which shows off one part of the statechart.
import { roundOf } from '@soft17/coach';
import type { PresetId } from '@soft17/rules';
import type { LiveRound } from '../../watched.svelte.ts';

export interface Example {
  readonly name: string;
  readonly about: string;
  readonly rules: PresetId;
  readonly cards: string;
  readonly moves: string;
  readonly bets?: readonly number[];
}

export const EXAMPLES: readonly Example[] = [
  {
    name: 'All six phases',
    about: 'A pair of eights is split, and the dealer draws and busts.',
    rules: 'classic',
    cards: '8s 6d 8h Tc 3d Kc Th 7s',
    moves: 'split hit stand',
  },
  {
    name: 'Resplit',
    about: 'Eights become three hands, and one of them doubles.',
    rules: 'vegas',
    cards: '8s 5d 8h Kc 8d 3c 9h Ts 2d 7c 4h',
    moves: 'split split double stand hit stand',
  },
  {
    name: 'Insurance',
    about: 'The dealer peeks and has blackjack, so insurance pays for the lost bet.',
    rules: 'vegas',
    cards: 'Ts Ah 9d Kc',
    moves: 'insure',
  },
  {
    name: 'The refunded double',
    about: 'A dealer’s blackjack takes the first bet and gives back the second.',
    rules: 'classic',
    cards: '6s Kh 5d Ac 9h',
    moves: 'double',
  },
  {
    name: 'The dealer draws on soft 21',
    about: 'This dealer counts every ace as 1, and throws a winning hand away.',
    rules: 'mud',
    cards: 'Ts 4h 9d Ac 6s 5d Kh',
    moves: 'stand',
  },
  {
    name: 'The dealer hits soft 17',
    about: 'Try it under Classic rules too, where the dealer stands and loses.',
    rules: 'classic-nevada',
    cards: 'Ts 6h 8d Ac 3s',
    moves: 'stand',
  },
  {
    name: 'Three seats',
    about: 'One is paid for blackjack at once, one surrenders and one doubles.',
    rules: 'vegas-s17',
    bets: [10, 10, 10],
    cards: 'As Td 5c 9h Kd 6s 6h 8c 9s',
    moves: 'surrender double',
  },
  {
    name: 'No hole card',
    about: 'The dealer takes a second card only to see whether two blackjacks tie.',
    rules: 'european',
    cards: 'As Kh Qd 7c',
    moves: '',
  },
];

export const roundOfExample = ({ rules, cards, moves, bets = [10] }: Example): LiveRound =>
  roundOf({ rules, bankroll: 1000, bets, cards, moves });
