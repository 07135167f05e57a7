import { DOING, formatCount, reachesIndex } from '@soft17/rules';
import { cellName } from './cell.ts';
import { type Index, indexMove } from './counted.ts';
import type { Reason } from './reason.ts';

function whyItMoves({ move, below }: Index): string {
  if (move === 'insure')
    return 'It pays 2 to 1, so it gains only if over a third of the unseen cards are tens.';
  const richer = 'A higher count means more tens and aces to come';
  if (move === 'stand' && below === 'hit')
    return `${richer}, and fewer of the small cards that a draw needs.`;
  if (move === 'double' || move === 'split') return `${richer}, which is what makes the second bet pay.`;
  return `${richer}, which favours ${DOING[move]} over ${DOING[below]} here.`;
}

/** "Hard 16 against a 10: stand at 0 or above, otherwise hit". */
export function indexRule({ cell, move, below, index, fallback }: Index): string {
  const subject = cell === 'insurance' ? 'Insurance' : cellName(cell);
  const barred = fallback ? ', if the first choice is not allowed' : '';
  return `${subject}${barred}: ${move} at ${formatCount(index)} or above, otherwise ${below}`;
}

/** Explains the move that an index calls for at a true count. */
export function indexReason(index: Index, trueCount: number): Reason {
  const reached = reachesIndex(trueCount, index.index);
  const move = indexMove(index, trueCount);
  const side = trueCount === index.index ? 'at' : reached ? 'above' : 'below';
  const verdict = `The true count is ${formatCount(trueCount)}, ${side} the index, so ${move}.`;
  return { rule: indexRule(index), why: `${verdict} ${whyItMoves(index)}` };
}
