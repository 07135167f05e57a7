import type { Rules } from '@soft17/rules';
import { oneSeat, splitShowdowns } from './scopes.ts';
import { walk, type Walk } from './walk.ts';

/**
 * Every state of one seat, in two walks. The first plays split hands without regard to those already finished;
 * the second takes every set of finished hands through the dealer's turn, which it must do for any that the first met.
 */
export function walkOneSeat(rules: Rules): Walk[] {
  const [play, showdowns] = [walk(rules, oneSeat(rules)), walk(rules, splitShowdowns(rules))];
  for (const state of play.states) {
    if (state.startsWith('dealerPlay after a split') && !showdowns.states.has(state)) {
      throw new Error(`The walk of split showdowns misses ${state}`);
    }
  }
  return [play, showdowns];
}
