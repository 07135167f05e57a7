// True-count questions: a running count, and a discard tray to judge the decks from.
import { countedPenetration, DECK_SIZE, decksLeft, type Random, type Rules, trueCount } from '@soft17/rules';
import { anyOf, weighted } from '../chance.ts';
import type { Studied } from '../course.ts';
import type { Drill } from '../drill.ts';
import type { CountQuestion } from './count-answer.ts';

export interface TrayQuestion extends CountQuestion {
  /** Cards in the tray. All the others are unseen. */
  readonly discarded: number;
  readonly running: number;
  /** To the nearest half. */
  readonly decksLeft: number;
}

export interface TraySkill extends Studied {
  readonly negative: boolean;
  /** Whether the decks left end in a half. */
  readonly half: boolean;
}

/** The stack is within this many cards of a half deck. The estimate changes at 13, so no picture is a close call. */
const TRAY_SLACK = 4;

/** The counts at which bets and plays change lie within this. */
const FURTHEST = 8;

/** What can be left of the shoe, in decks, down to the cut card. */
function depthsOf(rules: Rules): number[] {
  const { decks } = rules;
  const halves = Math.max(1, Math.floor(2 * decks * countedPenetration(rules)));
  const depths = Array.from({ length: halves }, (_, half) => decks - (half + 1) / 2);
  return decks === 1 ? [1, ...depths] : depths;
}

/** Rounding a negative count down and dividing by a half are each learned apart. */
const TRAY_SKILLS: readonly TraySkill[] = /* @__PURE__ */ [false, true].flatMap((negative) =>
  [false, true].map((half): TraySkill => {
    const name = `${negative ? 'negative' : 'positive'} by ${half ? 'half' : 'whole'} decks`;
    return {
      id: `true count: ${name}`,
      negative,
      half,
      frequency: 1,
      cost: 0,
      topic: 'true count',
      run: name,
    };
  }),
);

export const TRAY_DRILL: Drill<TraySkill> = { skills: TRAY_SKILLS, order: 'focus', length: 12 };

export function askTrueCount(rules: Rules, { id, negative, half }: TraySkill, random: Random): TrayQuestion {
  const left = anyOf(
    depthsOf(rules).filter((decks) => Number.isInteger(decks) !== half),
    random,
  );
  const exact = (rules.decks - left) * DECK_SIZE;
  // A single deck counts as whole only while its first few cards are in the tray.
  const discarded = exact
    ? exact - TRAY_SLACK + random.below(2 * TRAY_SLACK + 1)
    : TRAY_SLACK + random.below(3);
  const sizes = Array.from(
    { length: Math.min(FURTHEST * left, Math.floor(discarded / 2)) },
    (_, at) => at + 1,
  );
  const running = weighted(sizes, (size) => 1 / (3 + size / left), random) * (negative ? -1 : 1);
  const unseen = rules.decks * DECK_SIZE - discarded;
  return { skill: id, discarded, running, decksLeft: decksLeft(unseen), count: trueCount(running, unseen) };
}
