import type { RoundEvent } from '@soft17/round';
import type { Cents, Rules } from '@soft17/rules';

export interface LiveRound {
  readonly rules: Rules;
  /** Money in hand before the bets. */
  readonly bankroll: Cents;
  /** These hold the hole card, which must not reach the page before it is turned. */
  readonly events: readonly RoundEvent[];
}

class Watched {
  round = $state.raw<LiveRound>();
}

/** The round on the table in the trainer or in free mode, for the docked inspector to follow. */
export const watched = new Watched();
