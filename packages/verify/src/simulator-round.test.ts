// Turn order is written in both the statechart and the simulator. These tests deal both the same cards.
import { advance, moveEvent, netOf, spotInPlay, startRound } from '@soft17/round';
import {
  cardValue,
  parseRules,
  PLAYS,
  RANKS,
  refusal,
  RULE_CHOICES,
  runningCount,
  seededRandom,
  spotHand,
  trueCount,
  UNIT,
} from '@soft17/rules';
import { COUNT_REACH, playbookOf, playCards } from '@soft17/simulator';
import { expect, test } from 'vitest';

const random = seededRandom(17);
const pick = (choices) => choices[random.below(choices.length)];

function randomRules() {
  const rules = Object.fromEntries(Object.entries(RULE_CHOICES).map(([field, all]) => [field, pick(all)]));
  if (rules.holeCard === 'peek') rules.surrender = pick(['none', 'late']);
  return parseRules({ ...rules, penetration: 0 });
}

/** Any legal play, the same one whenever it is asked the same; it splits more often than not. */
function randomStrategy(rules, counts) {
  const insuresFrom = pick([-1, 0, 1]);
  const noise = Array.from({ length: 1009 }, () => random.below(2520));
  return {
    counts,
    insures: (count) => count >= insuresFrom,
    play(hand, up, hands, funded, count) {
      const legal = [...PLAYS, 'split', 'split', 'split', 'split'].filter(
        (play) => !refusal(rules, play, hand, up, hands, funded),
      );
      return legal[
        noise[(hand + 5 * up + 67 * hands + 331 * funded + 7 * (count + COUNT_REACH)) % noise.length] %
          legal.length
      ];
    },
  };
}

/** Often from only a few ranks, which makes resplits and blackjacks common. */
function randomCards() {
  const ranks = pick([RANKS, ['A', 'T', 'K', pick(RANKS)], [pick(RANKS), pick(RANKS)]]);
  return Array.from({ length: 120 }, () => (random.below(4) ? pick(ranks) : pick(RANKS)));
}

function playStatechart(rules, strategy, cards, spare) {
  let cardsUsed = 0;
  const send = (snapshot, event) => advance(snapshot, event, () => cards[cardsUsed++]).snapshot;
  const count = ({ context }) => {
    const seen = [...context.dealer, ...context.seats[0].hands.flatMap((hand) => hand.cards)];
    return strategy.counts ? trueCount(runningCount(seen), cards.length - seen.length) : 0;
  };
  let snapshot = send(startRound(rules, UNIT + spare), { type: 'BET', bets: [UNIT] });
  if (snapshot.hasTag('needsInsurance')) {
    snapshot = send(snapshot, moveEvent(strategy.insures(count(snapshot)) ? 'insure' : 'decline'));
  }
  while (snapshot.hasTag('needsPlay')) {
    const spot = spotInPlay(snapshot.context);
    const play = strategy.play(spotHand(spot), cardValue(spot.up), spot.hands, spot.funded, count(snapshot));
    snapshot = send(snapshot, moveEvent(play));
  }
  const [seat] = snapshot.context.seats;
  return { seat, result: { net: netOf(seat), cardsUsed } };
}

test('on random rules, plays, counts and funds, the simulator pays and deals as the statechart does', () => {
  const met = new Set();
  for (let table = 0; table < 100; table++) {
    const rules = randomRules();
    const strategy = randomStrategy(rules, table % 10 === 0);
    const playbook = playbookOf(rules, strategy);
    for (let round = 0; round < 30; round++) {
      const cards = randomCards();
      const spare = pick([0, 49, 50, 99, 100, 149, 150, 200, 300, 900, 900, 900, 900]);
      const { seat, result } = playStatechart(rules, strategy, cards, spare);
      const story = JSON.stringify({ rules, spare, cards: cards.slice(0, result.cardsUsed).join(' ') });
      expect(playCards(playbook, cards, spare), story).toEqual(result);
      met.add(`${seat.hands.length} hands`);
      if (seat.insurance?.stake) met.add(seat.insurance.net > 0 ? 'insurance won' : 'insurance lost');
      for (const hand of seat.hands) met.add(hand.result.outcome);
    }
  }
  expect([...met].sort()).toEqual(
    [
      ...['1 hands', '2 hands', '3 hands', '4 hands', 'insurance won', 'insurance lost', 'blackjack', 'win'],
      ...['dealerBust', 'push', 'lostTie', 'loss', 'bust', 'surrender', 'dealerBlackjack'],
    ].sort(),
  );
}, 120_000);
