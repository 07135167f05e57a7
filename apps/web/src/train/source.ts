// Where a sitting's questions come from: a drill's session, or a shoe.
import {
  askAbout,
  type Course,
  type Drill,
  type Question,
  Session,
  usualShapes,
  WholeHands,
} from '@soft17/coach';
import { isSettled } from '@soft17/round';
import { type Move, seededRandom } from '@soft17/rules';
import { now, progress } from '../coaching/progress.ts';
import type { Counted } from '../count/counted.ts';
import { newSeed } from '../seed.ts';
import { WHOLE_HANDS } from './plan.ts';

export interface Source {
  /** The next thing on the table: a decision or a settled round. Undefined at the end. */
  next(): Question | undefined;
  answered(move: Move, known: boolean): void;
  /** How far the sitting has come, counting what is on the table. */
  place(): { readonly at: number; readonly of: number };
}

export function drillSource(course: Course, drill: Drill, counted?: Counted): Source {
  const random = seededRandom(newSeed());
  const session = new Session(counted?.course ?? course, drill, random);
  let at = 0;
  return {
    next() {
      const skill = session.next(progress.value, now());
      if (!skill) return undefined;
      at++;
      if (skill.index) return counted?.ask(skill, random);
      const shapes = skill.shapes.filter((shape) => drill.shapes?.includes(shape));
      return askAbout(course, skill, random, shapes.length ? shapes : usualShapes(skill));
    },
    answered: (_, known) => void (known || session.missed()),
    place: () => ({ at, of: session.length }),
  };
}

export function shoeSource({ rules }: Course): Source {
  const hands = new WholeHands(rules, newSeed());
  let at = 0;
  let round: Question | undefined;
  let moved = false;
  return {
    next() {
      if (!moved && (!round || isSettled(round.snapshot))) {
        if (at === WHOLE_HANDS) return undefined;
        at++;
        round = hands.deal();
      }
      moved = false;
      return round;
    },
    answered(move) {
      round &&= hands.play(round, move);
      moved = true;
    },
    place: () => ({ at, of: WHOLE_HANDS }),
  };
}
