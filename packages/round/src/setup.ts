// The statechart's vocabulary: its context, events, tags, and named guards and actions.
import {
  type Cents,
  DEFAULT_PRESET,
  hasChoice,
  isBlackjack,
  isCard,
  type Play,
  parseRules,
  type RulesInput,
  spotHand,
  spotRefusal,
  threatensBlackjack,
  UNIT,
} from '@soft17/rules';
import { assertEvent, assign, setup } from 'xstate';
import { betRefusal } from './bets.ts';
import { answerInsurance, changeHand, dealTo, double, placeBets, split, turnHoleCard } from './changes.ts';
import {
  dealerHand,
  inPlay,
  type RoundContext,
  seatShortOf,
  seatToInsure,
  spotInPlay,
  summaryOf,
  turnOf,
  upValue,
} from './context.ts';
import { blackjackPossible, dealerMustDraw, secondCardMatters } from './dealer.ts';
import type { RoundEvent } from './events.ts';
import { settleHands, settleInsurance } from './settle.ts';

/** By default, the classic rules and $1,000. */
export type RoundInput = { readonly rules?: RulesInput; readonly bankroll?: Cents } | undefined;

/** What a state waits for: bets, a card, an answer to insurance, or a play. */
export type RoundTag = 'needsBet' | 'needsCard' | 'needsInsurance' | 'needsPlay';

export const emptyTable = (input: RoundInput): RoundContext => ({
  rules: parseRules(input?.rules ?? DEFAULT_PRESET),
  bankroll: input?.bankroll ?? 1000 * UNIT,
  seats: [],
  dealer: [],
});

interface Step {
  context: RoundContext;
  event: RoundEvent;
}

function cardOf({ event }: Step) {
  assertEvent(event, 'CARD');
  return event.card;
}

const allows =
  (play: Play) =>
  ({ context }: Step) =>
    !spotRefusal(context.rules, spotInPlay(context), play);

export const round = setup({
  types: {} as { context: RoundContext; events: RoundEvent; input: RoundInput; tags: RoundTag },
  guards: {
    betsAreValid: ({ context, event }) => event.type === 'BET' && !betRefusal(context.bankroll, event),
    isCard: ({ event }) => event.type === 'CARD' && isCard(event.card),
    everySeatHasOne: ({ context }) => seatShortOf(context, 1) < 0,
    everySeatHasTwo: ({ context }) => seatShortOf(context, 2) < 0,
    dealsHoleCard: ({ context }) => context.rules.holeCard !== 'none',
    seatMayInsure: ({ context }) => seatToInsure(context) >= 0,
    dealerPeeks: ({ context }) => context.rules.holeCard === 'peek' && threatensBlackjack(upValue(context)),
    dealerHasBlackjack: ({ context }) => isBlackjack(dealerHand(context)),
    blackjackIsSafe: ({ context }) =>
      !blackjackPossible(context) &&
      context.seats.some((seat) => isBlackjack(summaryOf(seat, seat.hands[0]))),
    seatWaiting: ({ context }) => turnOf(context) !== undefined,
    // A seat's first hand is finished by now, so a later position can only be in the same seat.
    splitHandWaiting: ({ context }) => (turnOf(context)?.hand ?? 0) > 0,
    hasChoice: ({ context }) => {
      const spot = spotInPlay(context);
      return hasChoice(context.rules, spotHand(spot), spot.hands, spot.funded);
    },
    canHit: allows('hit'),
    canDouble: allows('double'),
    canSplit: allows('split'),
    canSurrender: allows('surrender'),
    dealerMustDraw: ({ context }) => dealerMustDraw(context),
    secondCardMatters: ({ context }) => secondCardMatters(context),
  },
  actions: {
    placeBets: assign(({ context, event }) => {
      assertEvent(event, 'BET');
      return placeBets(context, event);
    }),
    dealFirstCard: assign((step) =>
      dealTo(step.context, { seat: seatShortOf(step.context, 1), hand: 0 }, cardOf(step)),
    ),
    dealSecondCard: assign((step) =>
      dealTo(step.context, { seat: seatShortOf(step.context, 2), hand: 0 }, cardOf(step)),
    ),
    dealToHand: assign((step) => dealTo(step.context, inPlay(step.context), cardOf(step))),
    dealToDealer: assign({ dealer: (step) => [...step.context.dealer, cardOf(step)] }),
    dealHoleCard: assign({ holeCard: cardOf }),
    insure: assign(({ context }) => answerInsurance(context, true)),
    decline: assign(({ context }) => answerInsurance(context, false)),
    double: assign(({ context }) => double(context)),
    split: assign(({ context }) => split(context)),
    surrender: assign(({ context }) => changeHand(context, inPlay(context), { surrendered: true })),
    finishHand: assign(({ context }) => changeHand(context, inPlay(context), { finished: true })),
    turnHoleCard: assign(({ context }) => turnHoleCard(context)),
    payBlackjacks: assign(({ context }) => settleHands(context, isBlackjack)),
    settleInsurance: assign(({ context }) => settleInsurance(context)),
    settleHands: assign(({ context }) => settleHands(context)),
  },
});
