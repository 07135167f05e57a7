// Rules and rounds for the inspector's tests.
import { microstepsOf, moveEvent, type RoundEvent, startRound } from '@soft17/round';
import { MOVES, type Random, RANKS, RULE_CHOICES, type Rules, surrendersEarly } from '@soft17/rules';
import type { LiveRound } from '../../watched.svelte.ts';
import { emptyRound } from './sandbox.ts';

const oneOf = <Item>(items: readonly Item[], random: Random): Item => items[random.below(items.length)];

export function randomRules(random: Random): Rules {
  const chosen = Object.entries(RULE_CHOICES).map(([field, values]) => [
    field,
    oneOf<unknown>(values, random),
  ]);
  const rules = { ...Object.fromEntries(chosen), penetration: 0.5 } as Rules;
  return rules.holeCard === 'peek' && surrendersEarly(rules) ? randomRules(random) : rules;
}

/** A whole round of random moves. Its cards come from a few ranks, so that pairs and blackjacks are common. */
export function randomRound(rules: Rules, random: Random, seats = 1): LiveRound {
  const ranks = [
    ...Array.from({ length: 3 }, () => oneOf(RANKS, random)),
    oneOf(['A', 'K'] as const, random),
  ];
  const round = emptyRound(rules);
  const events: RoundEvent[] = [{ type: 'BET', bets: Array(seats).fill(1000) }];
  let snapshot = startRound(rules, round.bankroll);
  for (;;) {
    const [now] = microstepsOf(snapshot, events[events.length - 1]).slice(-1);
    snapshot = now.snapshot;
    if (snapshot.status === 'done') return { ...round, events };
    const moves = MOVES.map(moveEvent).filter((event) => now.snapshot.can(event));
    events.push(moves.length ? oneOf(moves, random) : { type: 'CARD', card: oneOf(ranks, random) });
  }
}
