// Deliberate faults in the real machine. The checks must catch them all.
import { dealerHand, inPlay, type PlayerHand, type RoundContext, spotInPlay, turnOf } from '@soft17/round';
import { type Card, handOf, isBust, parseRules, type RulesInput, type Spot, total } from '@soft17/rules';
import { oneSeatFewRanks, twoSeats } from './scopes.ts';
import type { Machine } from './send.ts';
import { action, followed, guard, misjudged, misread, paidAs, realGuard } from './tampering.ts';
import { type Invariant, Violation } from './violation.ts';
import { walk } from './walk.ts';

export interface Fault {
  readonly name: string;
  readonly rules: RulesInput;
  readonly machine: Machine;
  readonly breaks: Invariant;
  readonly seats?: 2;
}

const withHands = (
  context: RoundContext,
  change: (hands: readonly PlayerHand[]) => readonly PlayerHand[],
) => ({
  seats: context.seats.map((seat) => ({ ...seat, hands: change(seat.hands) })),
});

function bonusOnSplit21(context: RoundContext): Partial<RoundContext> {
  const [seat] = context.seats;
  const at = seat.hands.findIndex(
    ({ cards, result }) => cards.length === 2 && total(handOf(cards)) === 21 && result?.net === seat.bet,
  );
  if (at < 0) return {};
  const paid = { ...seat.hands[at], result: { outcome: 'blackjack', net: 1.5 * seat.bet } as const };
  return {
    ...withHands(context, (hands) => hands.with(at, paid)),
    bankroll: context.bankroll + seat.bet / 2,
  };
}

const fault = (name: string, rules: RulesInput, breaks: Invariant, machine: Machine, seats?: 2): Fault => ({
  name,
  rules,
  breaks,
  machine,
  seats,
});

const lastTwo = ({ cards }: Spot): { cards: Card[] } => ({ cards: cards.slice(-2) });

export const FAULTS: readonly Fault[] = [
  fault('21 after a split is paid as blackjack', 'vegas', 'payout', followed('settleHands', bonusOnSplit21)),
  fault(
    'The second split hand is skipped',
    'vegas',
    'turn order',
    guard('splitHandWaiting', () => false),
  ),
  fault(
    'A double needs no funds',
    'vegas',
    'legal moves',
    misjudged('canDouble', 'double', () => ({ funded: true })),
  ),
  fault(
    'The refund of extra bets is forgotten',
    'classic',
    'payout',
    paidAs('settleHands', { dealerBlackjackTakes: 'all-bets' }),
  ),
  fault(
    'The dealer stands on soft 17 when he should hit',
    'vegas',
    'dealer',
    misread('dealerMustDraw', { dealer: 'stands-soft-17' }),
  ),
  fault(
    'The dealer stands on soft 18 when he should hit every soft total',
    'mud',
    'dealer',
    misread('dealerMustDraw', { dealer: 'hits-soft-17' }),
  ),
  fault(
    'The dealer draws though every hand has bust',
    'classic',
    'dealer',
    guard('dealerMustDraw', (context) => total(dealerHand(context)) < 17),
  ),
  fault(
    'The dealer takes no second card for a waiting blackjack',
    'european',
    'dealer',
    guard('secondCardMatters', () => false),
  ),
  fault(
    'The dealer does not peek under a ten',
    'vegas',
    'turn order',
    guard('dealerPeeks', ({ dealer }) => dealer[0] === 'A'),
  ),
  fault('A split is offered after a hit', 'vegas', 'legal moves', misjudged('canSplit', 'split', lastTwo)),
  fault(
    'A ten and a king are split as a pair by rank',
    'classic',
    'legal moves',
    misread('canSplit', { splitBy: 'value' }),
  ),
  fault(
    'A seat splits past its limit of hands',
    { base: 'vegas', maxHands: 3 },
    'legal moves',
    misread('canSplit', { maxHands: 4 }),
  ),
  fault('Split aces may draw', 'vegas-s17', 'legal moves', misread('canHit', { hitSplitAces: true })),
  fault(
    'Surrender is offered after a hit',
    'vegas-s17',
    'legal moves',
    misjudged('canSurrender', 'surrender', lastTwo),
  ),
  fault(
    'A split takes its stake twice',
    'vegas',
    'funds',
    followed('split', ({ bankroll, seats }) => ({ bankroll: bankroll - seats[0].bet })),
  ),
  fault(
    'A double takes no stake',
    'vegas',
    'money',
    followed('double', (_, { bankroll }) => ({ bankroll })),
  ),
  fault(
    'A blackjack paid at once is paid again',
    'vegas',
    'money',
    action(
      'settleHands',
      (context) => withHands(context, (hands) => hands.map((hand) => ({ ...hand, result: undefined }))),
      () => ({}),
    ),
  ),
  fault(
    'A safe blackjack is left waiting',
    'vegas',
    'settled once',
    guard('blackjackIsSafe', () => false),
    2,
  ),
  fault(
    'A blackjack is paid before the dealer’s is ruled out',
    'european',
    'settled once',
    misread('blackjackIsSafe', { holeCard: 'peek' }),
  ),
  fault(
    '6 to 5 is paid as 3 to 2',
    'single-deck',
    'payout',
    paidAs('payBlackjacks', { blackjackPays: '3:2' }),
  ),
  fault('A tie that the dealer wins is pushed', 'mud', 'payout', paidAs('settleHands', { ties: 'push' })),
  fault(
    'A late surrender keeps half against a blackjack',
    { base: 'european', surrender: 'late' },
    'payout',
    paidAs('settleHands', { surrender: 'early' }),
  ),
  fault(
    'Insurance is never settled',
    'vegas',
    'payout',
    followed('settleInsurance', (_, was) => was),
  ),
  fault(
    'Only the first seat is offered insurance',
    'vegas',
    'turn order',
    guard('seatMayInsure', (context) => realGuard('seatMayInsure', context) && !context.seats[0].insurance),
    2,
  ),
  fault(
    'The seat after a split is skipped',
    'classic',
    'turn order',
    guard('seatWaiting', (context) => turnOf(context) !== undefined && context.seats[0].hands.length === 1),
    2,
  ),
  fault(
    'Split hands change places',
    'vegas',
    'cards',
    followed('split', (context) => withHands(context, (hands) => hands.toReversed())),
  ),
  fault(
    'A card goes to the dealer as well as the hand',
    'vegas',
    'cards',
    followed('dealToHand', (context) => ({
      dealer: [...context.dealer, ...spotInPlay(context).cards.slice(-1)],
    })),
  ),
  fault(
    'The hole card is dealt face up',
    'vegas',
    'hidden cards',
    followed('dealHoleCard', ({ dealer, holeCard = 'T' }) => ({
      dealer: [...dealer, holeCard],
      holeCard: undefined,
    })),
  ),
  fault(
    'A guard looks at the hole card',
    'classic',
    'hidden cards',
    guard('hasChoice', (context) => !isBust(dealerHand(context)) && realGuard('hasChoice', context)),
  ),
  fault(
    'Play goes on with no hand left',
    'vegas',
    'progress',
    guard('seatWaiting', (context) => inPlay(context).seat >= 0),
  ),
  fault(
    'A hand that ends by itself is never marked as finished',
    'vegas',
    'progress',
    followed('finishHand', (_, was) => (was.seats[0].hands[0].cards.length > 2 ? was : {})),
  ),
];

/** What the smallest of the walks says of a faulty machine. */
export function violationOf({ rules, machine, seats }: Fault): Violation | undefined {
  try {
    walk(parseRules(rules), seats ? twoSeats([3]) : oneSeatFewRanks([0, 1, 4]), machine);
    return undefined;
  } catch (error) {
    if (error instanceof Violation) return error;
    throw error;
  }
}
