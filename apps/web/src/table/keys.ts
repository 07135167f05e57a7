import type { Move } from '@soft17/rules';

export const MOVE_KEYS: Record<Move, string> = {
  hit: 'h',
  stand: 's',
  double: 'd',
  split: 'p',
  surrender: 'r',
  insure: 'i',
  decline: 'n',
};

export const HINT_KEY = 't';
