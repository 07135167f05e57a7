import { cardValue, spotHand, totalName } from '@soft17/rules';
import { placeOf, rowName, upcardName } from '@soft17/strategy';
import type { Lesson } from './lesson.ts';

/** "hard 16 against a 10", "a pair of 8s against an ace", "insurance". */
function situationName({ advice, decision }: Lesson): string {
  if (!advice.cell) return 'insurance';
  const { kind, row } = placeOf(advice.cell);
  const hand = kind === 'pair' ? `a ${rowName(kind, row).toLowerCase()}` : totalName(spotHand(decision.spot));
  return `${hand} against ${upcardName(cardValue(decision.spot.up))}`;
}

/** The formula's move as an instruction: "hit hard 16 against a 10", "stand on soft 18 against a 2". */
export function instruction(lesson: Lesson): string {
  const { move } = lesson.advice;
  return `${move}${move === 'stand' ? ' on' : ''} ${situationName(lesson)}`;
}
