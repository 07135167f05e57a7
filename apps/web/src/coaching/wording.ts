import { cardValue, formatCount, type Spot, spotHand, totalName } from '@soft17/rules';
import { type CellId, placeOf, rowName, upcardName } from '@soft17/strategy';
import type { Lesson } from './lesson.ts';

/** A hand by the row that plays it: "hard 16", or "a pair of 8s" while it may be split. */
export function handName(spot: Spot, cell?: CellId): string {
  const place = cell && placeOf(cell);
  return place?.kind === 'pair'
    ? `a ${rowName(place.kind, place.row).toLowerCase()}`
    : totalName(spotHand(spot));
}

/** "hard 16 against a 10", "a pair of 8s against an ace", "insurance". */
function situationName({ advice, decision }: Lesson): string {
  if (!advice.cell) return 'insurance';
  return `${handName(decision.spot, advice.cell)} against ${upcardName(cardValue(decision.spot.up))}`;
}

/** The advice as an instruction: "hit hard 16 against a 10", "decline insurance at counts below +3". */
export function instruction(lesson: Lesson): string {
  const { move, index } = lesson.advice;
  const verb = move === 'insure' ? 'take' : move === 'stand' ? 'stand on' : move;
  const order = `${verb} ${situationName(lesson)}`;
  if (!index) return order;
  const count = formatCount(index.index);
  return `${order} ${move === index.move ? `at ${count} or above` : `at counts below ${count}`}`;
}
