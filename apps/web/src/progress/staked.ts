import { DRILL_BET } from '@soft17/coach';

/** Costs are quoted for 100 rounds at the trainer's bet, which comes to this many cents. */
export const STAKED = 100 * DRILL_BET;
