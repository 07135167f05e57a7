// Everything that `npm run verify` checks. Each check throws if it fails, and otherwise says what it covered.
import { roundGraph } from '@soft17/round';
import { PRESET_IDS, type PresetId, PRESETS, type Rules } from '@soft17/rules';
import { unreached } from './coverage.ts';
import { compareEveryHand } from './every-hand.ts';
import { biasOf, countingSeeds, isFair, oneSitting } from './fair-shoe.ts';
import { FAULTS, violationOf } from './faults.ts';
import { walkOneSeat } from './one-seat.ts';
import { randomPlay } from './random-play.ts';
import { pairwiseCover } from './rule-sets.ts';
import { oneSeatFewRanks, twoSeats } from './scopes.ts';
import { type Case, resplitCases, singleSplitCases, widerCases } from './small-shoes.ts';
import { solverAgreement } from './solver-agreement.ts';
import { type Scope, walk, type Walk } from './walk.ts';

export interface Check {
  readonly name: string;
  readonly run: () => string;
}

const RANDOM_ROUNDS = 3000;
const SHUFFLES = 200_000;
const SEED = 17;

const total = <Item>(items: readonly Item[], count: (item: Item) => number) =>
  items.reduce((sum, item) => sum + count(item), 0).toLocaleString('en');

const size = (walks: readonly Walk[]) =>
  `${total(walks, ({ states }) => states.size)} states, ${total(walks, ({ steps }) => steps)} steps`;

const oneSeat = (id: PresetId): Check => ({
  name: `One seat, ${id}`,
  run: () => size(walkOneSeat(PRESETS[id])),
});

const fewRanks = (name: string, ruleSets: readonly Rules[], scope: Scope): Check => ({
  name,
  run: () => `${ruleSets.length} rule sets, ${size(ruleSets.map((rules) => walk(rules, scope)))}`,
});

const solver = (name: string, cases: readonly Case[]): Check => ({
  name: `Solver, ${name}`,
  run: () => {
    const found = cases.map(([rules, shoe]) => solverAgreement(rules, shoe));
    const worst = Math.max(...found.map(({ worst }) => worst)).toExponential(1);
    const [rounds, values] = [total(found, ({ rounds }) => rounds), total(found, ({ values }) => values)];
    return `${cases.length} rule sets, ${rounds} rounds, ${values} values within ${worst}`;
  },
});

function everyHand(): string {
  const { hands, answers } = compareEveryHand();
  return `${hands.toLocaleString('en')} hands, ${answers.toLocaleString('en')} answers`;
}

function nothingDead(): string {
  const dead = unreached(Object.values(PRESETS));
  if (dead.length) throw new Error(`Never reached: ${dead.join(', ')}`);
  const { states, transitions } = roundGraph();
  return `${states.length} states and ${transitions.length} transitions reached`;
}

function faultsCaught(): string {
  const missed = FAULTS.filter((fault) => violationOf(fault)?.invariant !== fault.breaks);
  if (missed.length) throw new Error(`Not caught as expected: ${missed.map(({ name }) => name).join('; ')}`);
  return `${FAULTS.length} caught`;
}

function fairShoe(): string {
  const biases = [oneSitting, countingSeeds].map((shoes) => biasOf(shoes(SEED), SHUFFLES));
  if (!biases.every(isFair)) throw new Error(`The shuffle is biased: ${JSON.stringify(biases)}`);
  const worst = Math.max(...biases.flatMap((bias) => Object.values(bias).map(Math.abs)));
  return `${total(biases, () => SHUFFLES)} shuffles, within ${worst.toFixed(1)} standard deviations`;
}

/** Roughly the longest first, so that the cores finish together. */
export const checks = (): Check[] => [
  fewRanks('Two seats, pairwise rules', pairwiseCover(), twoSeats([0, 1, 24])),
  solver('one split', singleSplitCases()),
  ...PRESET_IDS.toSorted((a, b) => PRESETS[b].maxHands - PRESETS[a].maxHands).map(oneSeat),
  fewRanks('Two seats, presets', Object.values(PRESETS), twoSeats([0, 1, 24])),
  fewRanks('One seat, pairwise rules', pairwiseCover(), oneSeatFewRanks([0, 0.5, 1, 2, 3, 7.5])),
  solver('resplits', resplitCases()),
  solver('wider shoes', widerCases()),
  { name: 'Every hand', run: everyHand },
  {
    name: 'Up to seven seats',
    run: () =>
      `${RANDOM_ROUNDS.toLocaleString('en')} random rounds, ${randomPlay(RANDOM_ROUNDS, SEED).toLocaleString('en')} steps`,
  },
  { name: 'Nothing dead', run: nothingDead },
  { name: 'Deliberate faults', run: faultsCaught },
  { name: 'Fair shoe', run: fairShoe },
];
