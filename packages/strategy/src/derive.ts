import { type Hand, hasChoice, type Play, type Rules } from '@soft17/rules';
import { type Cell, cellId, cellIndex, CHART_ROWS, handRowIndex, rowIndex, UPCARDS } from './cell.ts';
import { Column } from './column.ts';
import { cardCount, fullCounts } from './counts.ts';
import { dealerEndings } from './dealer.ts';
import { FINALS } from './draws.ts';
import { exceptionsTo } from './exceptions.ts';
import { follow, type Holding, type Strategy } from './follow.ts';
import { firstAllowed, type Formula } from './formula.ts';
import { codeOf, ColumnPlays } from './plays.ts';
import { NO_CARDS } from './sets.ts';
import { followSplit } from './split.ts';
import { startResult } from './starts.ts';
import { bestValue } from './values.ts';

/** Each row's plays against one upcard. */
type Plays = readonly (readonly Play[])[];

/** Plays a round by the chart: its value given the upcard, and how often each row is consulted. */
function playChart({ column, starts }: ColumnPlays, plays: Plays): { ev: number; asked: Float64Array } {
  const { rules, up, unsplit } = column;
  const asked = new Float64Array(plays.length);
  const choose = (hand: Hand, hands: number, chance: number): Play => {
    if (!hasChoice(rules, hand, hands, true)) return 'stand';
    const row = handRowIndex(rules, hand, up, hands, true);
    asked[row] += chance;
    return firstAllowed(rules, plays[row], hand, up, hands, true);
  };
  const beforeSplit: Strategy = (_, hand, chance) => choose(hand, 1, chance);
  const afterSplit: Strategy = (_, hand, chance) => choose(hand, rules.maxHands, chance);
  let ev = 0;
  const kept: Holding[] = [];
  for (const start of starts) {
    const { set, hand, chance, cards } = start;
    ev += chance * column.peeked(set, hand);
    if (choose(hand, 1, 0) === 'split') {
      const { worth, resplits } = followSplit(column, cards[0], afterSplit, chance);
      ev += worth;
      asked[rowIndex('pair', cards[0])] += chance * unsplit.played(set) + resplits;
    } else if (kept.at(-1)?.set === set) {
      // Unlike ten-values are the same set as a pair of tens, but another row.
      ev += follow(unsplit, [start], beforeSplit);
    } else kept.push(start);
  }
  return { ev: ev + follow(unsplit, kept, beforeSplit), asked };
}

/** Derives the chart for these rules from the exact values of a full shoe. */
export function deriveFormula(rules: Rules): Formula {
  const shoe = fullCounts(rules.decks);
  const cells = new Array<Cell>(CHART_ROWS.length * UPCARDS.length);
  const dealerBust: Record<number, number> = {};
  const dealerTotals: Record<number, number[]> = {};
  let [ev, formulaEv] = [0, 0];
  for (const up of UPCARDS) {
    const column = new Column(rules, up, shoe);
    const chooser = new ColumnPlays(column);
    const upChance = shoe[up - 1] / cardCount(shoe);
    const values = CHART_ROWS.map((_, row) => chooser.values(row));
    const plays = values.map((values, row) => chooser.plays(row, values));
    const played = playChart(chooser, plays);
    const exceptions = exceptionsTo(chooser, plays);
    CHART_ROWS.forEach((place, row) => {
      cells[cellIndex(row, up)] = {
        id: cellId({ ...place, up }),
        ...place,
        up,
        plays: plays[row],
        code: codeOf(plays[row]),
        values: values[row],
        frequency: upChance * Math.max(0, played.asked[row]),
        exceptions: exceptions[row],
      };
    });
    for (const start of chooser.starts) {
      ev += upChance * start.chance * startResult(column, start, bestValue(chooser.valuesOf(start)));
    }
    formulaEv += upChance * played.ev;
    const noBlackjack = 1 - column.unsplit.dealerBlackjack(NO_CARDS);
    const endings = Array.from(
      dealerEndings(column.dealer, column.dealer.left, NO_CARDS),
      (chance) => chance / noBlackjack,
    );
    dealerTotals[up] = endings.slice(0, FINALS);
    dealerBust[up] = endings[FINALS];
  }
  return { ev, formulaEv, cells, dealerBust, dealerTotals };
}
