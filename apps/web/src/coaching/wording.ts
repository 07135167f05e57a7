import { cardValue, formatCount, spotHand, totalName } from '@soft17/rules';
import { placeOf, rowName, upcardName } from '@soft17/strategy';
import type { Lesson } from './lesson.ts';

/** "hard 16 against a 10", "a pair of 8s against an ace", "insurance". */
function situationName({ advice, decision }: Lesson): string {
  if (!advice.cell) return 'insurance';
  const { kind, row } = placeOf(advice.cell);
  const hand = kind === 'pair' ? `a ${rowName(kind, row).toLowerCase()}` : totalName(spotHand(decision.spot));
  return `${hand} against ${upcardName(cardValue(decision.spot.up))}`;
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
