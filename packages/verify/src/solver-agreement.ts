// The statechart as a solver: every order of a small shoe is dealt through it, and the results are weighted by
// their chance. Until a split, the best play is found by trying them all. Nothing is merged or remembered.
import {
  isSettled,
  moveEvent,
  netOf,
  type RoundEvent,
  roundMachine,
  type RoundSnapshot,
  spotOf,
} from '@soft17/round';
import {
  cardValue,
  type Move,
  type Play,
  PLAYS,
  type Rank,
  type Rules,
  type Spot,
  TEN,
  UNIT,
} from '@soft17/rules';
import { bestPlay, insuranceValue, solve, spotValues, type Values } from '@soft17/strategy';
import { opening } from './position.ts';
import { type Machine, send } from './send.ts';

/** How many cards of each rank. */
export type SmallShoe = Partial<Record<Rank, number>>;

export const TOLERANCE = 1e-12;

/** One way that the cards may have fallen. Deals that differ only in the hole card are played together. */
interface Deal {
  readonly snapshot: RoundSnapshot;
  readonly left: SmallShoe;
  readonly chance: number;
}

export interface Agreement {
  /** Rounds played to settlement. */
  rounds: number;
  /** Values compared. */
  values: number;
  /** The largest difference, in bets. */
  worst: number;
}

const sum = (numbers: readonly number[]) => numbers.reduce((total, number) => total + number, 0);

/** Compares the game's value, and every play's and insurance's wherever an unsplit hand decides. Throws if one differs. */
export function solverAgreement(rules: Rules, shoe: SmallShoe, machine: Machine = roundMachine): Agreement {
  const ranks = Object.keys(shoe) as Rank[];
  const counts = Array.from({ length: TEN }, (_, at) =>
    sum(ranks.map((rank) => (cardValue(rank) === at + 1 ? (shoe[rank] ?? 0) : 0))),
  );
  const solution = solve(rules, counts);
  const agreement = { rounds: 0, values: 0, worst: 0 };

  function compare(what: string, walked: number, solved = NaN): void {
    const gap = Math.abs(walked - solved);
    if (!(gap <= TOLERANCE)) {
      const where = JSON.stringify({ rules, shoe: counts });
      throw new Error(
        `${what} is worth ${walked} on the statechart and ${solved} to the solver, with ${where}`,
      );
    }
    agreement.values++;
    agreement.worst = Math.max(agreement.worst, gap);
  }

  const known = new Map<string, Values>();
  function valuesOf(spot: Spot): Values {
    const key = JSON.stringify(spot);
    const values =
      known.get(key) ?? spotValues(spot.hands > 1 ? { ...rules, maxHands: 2 } : rules, spot, counts);
    known.set(key, values);
    return values;
  }

  const after = (deals: readonly Deal[], event: RoundEvent) =>
    deals.map((deal) => ({ ...deal, snapshot: send(deal.snapshot, event) }));
  const make = (deals: readonly Deal[], move: Move, resplits = false) =>
    worth(after(deals, moveEvent(move)), resplits);

  const dealt = (deals: readonly Deal[], card: Rank): Deal[] =>
    deals.flatMap(({ snapshot, left, chance }) => {
      const count = left[card];
      if (!count) return [];
      const next = send(snapshot, { type: 'CARD', card });
      return {
        snapshot: next,
        left: { ...left, [card]: count - 1 },
        chance: (chance * count) / sum(Object.values(left)),
      };
    });

  function decide(deals: readonly Deal[], spot: Spot): number {
    const { snapshot } = deals[0];
    const chance = sum(deals.map((deal) => deal.chance));
    const hand = spot.cards.map((card) => (cardValue(card) === TEN ? 'T' : card));
    const listed = solution.hands.find(
      (start) =>
        cardValue(start.up) === cardValue(spot.up) &&
        [hand, hand.toReversed()].some((cards) => cards.join(' ') === start.hand),
    );
    const worthOf = (play: Play) => {
      const resplits = play === 'split' && rules.maxHands > 2 ? [false, true] : [false];
      const result = Math.max(...resplits.map((again) => make(deals, play, again)));
      if (snapshot.context.seats[0].insurance?.stake) return result;
      const what = `${play} on ${spot.cards.join(' ')} against ${spot.up}`;
      compare(what, result / chance, valuesOf(spot)[play]);
      if (spot.cards.length === 2)
        compare(`In the whole solution, ${what}`, result / chance, listed?.ev[play]);
      return result;
    };
    return Math.max(...PLAYS.filter((play) => snapshot.can(moveEvent(play))).map(worthOf));
  }

  /** The deals' results in bets, each times its chance. `resplits` says whether split hands split again. */
  function worth(all: readonly Deal[], resplits: boolean): number {
    const settled = all.filter(({ snapshot }) => isSettled(snapshot));
    const deals = all.filter(({ snapshot }) => !isSettled(snapshot));
    agreement.rounds += settled.length;
    const won = sum(
      settled.map(({ snapshot, chance }) => (chance * netOf(snapshot.context.seats[0])) / UNIT),
    );
    if (!deals.length) return won;

    const { snapshot } = deals[0];
    if (snapshot.matches({ deal: 'holeCard' }))
      return worth(
        ranks.flatMap((rank) => dealt(deals, rank)),
        resplits,
      );
    if (snapshot.hasTag('needsCard'))
      return won + sum(ranks.map((rank) => worth(dealt(deals, rank), resplits)));

    const spot = spotOf(snapshot);
    if (!spot) {
      const { cards } = snapshot.context.seats[0].hands[0];
      const [insured, declined] = [make(deals, 'insure'), make(deals, 'decline')];
      const gain = (insured - declined) / sum(deals.map(({ chance }) => chance));
      compare(`Insuring ${cards.join(' ')}`, gain, insuranceValue(rules, cards, counts));
      return declined;
    }
    if (spot.hands === 1) return won + decide(deals, spot);
    const again = resplits && snapshot.can(moveEvent('split'));
    return make(deals, again ? 'split' : bestPlay(valuesOf({ ...spot, hands: 2 })), resplits);
  }

  const start = { snapshot: opening(rules, 100 * UNIT, machine).snapshot, left: shoe, chance: 1 };
  compare('The game', worth(after([start], { type: 'BET', bets: [UNIT] }), false), solution.ev);
  return agreement;
}
