import { type Play, PLAYS } from '@soft17/rules';

/**
 * Each legal play's expected net result per original bet, with best play after it. Under a peek it is
 * conditional on the dealer having no blackjack; otherwise it includes the dealer's blackjacks.
 */
export type Values = Partial<Record<Play, number>>;

/** The play that is worth most. Of equals, the earliest in `PLAYS`. */
export const bestPlay = (values: Values): Play =>
  PLAYS.reduce((best, play) => ((values[play] ?? -Infinity) > (values[best] ?? -Infinity) ? play : best));

export const bestValue = (values: Values): number => Math.max(...Object.values(values));
