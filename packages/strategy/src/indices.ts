import {
  ACE,
  countedPenetration,
  DECK_SIZE,
  hiLo,
  type Move,
  offersInsurance,
  type Play,
  RANKS,
  type Rules,
} from '@soft17/rules';
import { type Curve, FURTHEST_INDEX, valuesByCount } from './by-count.ts';
import { type Cell, valueSign } from './cell.ts';
import type { Index, Indices, Step } from './counted.ts';
import type { Formula } from './formula.ts';

const COUNTS = /* @__PURE__ */ Array.from(
  { length: 2 * FURTHEST_INDEX + 2 },
  (_, at) => at - FURTHEST_INDEX - 1,
);
const HIGHEST_BET = 8;

/** The true count is rounded down, so a count of 3 stands for everything from 3 to 4. */
const middleOf = (count: number): number => count + 0.5;

/**
 * For each of `COUNTS`, how often it comes up times the bet made there. The running count is taken to be
 * normal at each depth down to the cut card, or to half way if the cut comes sooner.
 */
function countWeights(rules: Rules): number[] {
  const cards = rules.decks * DECK_SIZE;
  const tagged = RANKS.filter((_, at) => hiLo(at + 1) !== 0).length / RANKS.length;
  const depths = Array.from({ length: 20 }, (_, at) => ((at + 0.5) / 20) * countedPenetration(rules));
  const weights = COUNTS.map(() => 0);
  for (const depth of depths) {
    const spread = (Math.sqrt(cards * depth * (1 - depth) * tagged) * DECK_SIZE) / (cards * (1 - depth));
    const density = COUNTS.map((count) => Math.exp(-((middleOf(count) / spread) ** 2) / 2));
    const all = density.reduce((sum, share) => sum + share);
    density.forEach((share, at) => (weights[at] += share / all / depths.length));
  }
  return weights.map((weight, at) => weight * Math.min(Math.max(COUNTS[at], 1), HIGHEST_BET));
}

type Change = Pick<Index, 'move' | 'below' | 'index' | 'crossing' | 'slope' | 'worth'>;

/** A curve at each of `COUNTS`: its values, and its moves in order of merit. */
function sample(curve: Curve): { value: (move: Move) => number; moves: Move[] }[] {
  return COUNTS.map((count) => {
    const values = curve(middleOf(count));
    const value = (move: Move) => values[move] ?? 0;
    return { value, moves: (Object.keys(values) as Move[]).sort((a, b) => value(b) - value(a)) };
  });
}

/** Where the best of the allowed moves changes. Its worth is per decision, against always making the `usual` move. */
function changesIn(
  samples: ReturnType<typeof sample>,
  barred: readonly Move[],
  usual: Move | undefined,
  weights: readonly number[],
): Change[] {
  const best = samples.map(({ moves }) => moves.filter((move) => !barred.includes(move))[0]);
  return COUNTS.flatMap((index, at) => {
    const [move, below] = [best[at], best[at - 1] ?? best[at]];
    if (move === below) return [];
    const gains = samples.map(({ value }) => value(move) - value(below));
    const slope = gains[at] - gains[at - 1];
    const departs = below === usual || (move !== usual && index > 0) ? 1 : -1;
    const worth = gains.reduce((sum, gain, count) => sum + Math.max(0, departs * gain) * weights[count], 0);
    return { move, below, index, crossing: middleOf(index) - gains[at] / slope, slope, worth };
  });
}

function handName({ kind, row }: Cell): string {
  if (kind === 'pair') return `${valueSign(row)} ${valueSign(row)}`;
  return kind === 'soft' ? `soft ${row}` : String(row);
}

/** A cell's indices: for its two-card hands, then for those that may not surrender, then not double either. */
function cellIndices(
  cell: Cell,
  samples: ReturnType<typeof sample>,
  dealt: number,
  weights: number[],
): Index[] {
  const bars: Move[][] = [
    [],
    ['surrender'],
    ...(cell.kind === 'pair' ? [] : [['surrender', 'double'] as Move[]]),
  ];
  const opening = Math.min(dealt, cell.frequency);
  const found: Index[] = [];
  bars.forEach((barred, at) => {
    const usual = cell.plays.find((play) => !barred.includes(play));
    const frequency = at === 0 ? opening : at === bars.length - 1 ? cell.frequency - opening : 0;
    for (const change of changesIn(samples, barred, usual, weights)) {
      const same = found.findIndex(
        ({ move, below, index }) => move === change.move && below === change.below && index === change.index,
      );
      const worth = change.worth * frequency;
      if (same >= 0) found[same] = { ...found[same], worth: found[same].worth + worth };
      else
        found.push({
          cell: cell.id,
          hand: handName(cell),
          up: valueSign(cell.up),
          ...change,
          fallback: at > 0,
          worth,
        });
    }
  });
  return found;
}

const stepsOf = (samples: ReturnType<typeof sample>): Step[] =>
  samples
    .map(({ moves }, at) => ({ from: COUNTS[at], plays: moves as Play[] }))
    .filter(({ plays }, at) => plays.join() !== samples[at - 1]?.moves.join());

/** Derives the Hi-Lo indices from −10 to +10. `onProgress` is told how many of the typical shoes are solved. */
export function deriveIndices(
  rules: Rules,
  formula: Formula,
  onProgress?: (done: number, total: number) => void,
): Indices {
  const curves = valuesByCount(rules, onProgress);
  const weights = countWeights(rules);
  const list: Index[] = [];
  const steps = formula.cells.map((cell, at) => {
    const samples = sample(curves.cells[at]);
    const found = cellIndices(cell, samples, curves.dealt[at], weights);
    list.push(...found);
    return found.length ? stepsOf(samples) : [];
  });
  const [insure] = offersInsurance(rules, ACE)
    ? changesIn(sample(curves.insurance), [], 'decline', weights)
    : [];
  if (insure) {
    const worth = insure.worth / RANKS.length;
    list.push({
      cell: 'insurance',
      hand: 'insurance',
      up: valueSign(ACE),
      ...insure,
      fallback: false,
      worth,
    });
  }
  return { list: list.sort((a, b) => b.worth - a.worth), steps, insurance: insure?.index ?? null };
}
