import { countAnswer, type CountQuestion } from '@soft17/coach';
import { storeAnswer } from '../coaching/lesson.ts';
import { now } from '../coaching/progress.ts';
import { keep, resumed, sittingKey } from '../train/kept.ts';

interface CountSource<Question> {
  /** Undefined at the end. `asked` is how many have gone before. */
  next(asked: number): Question | undefined;
  missed?(): void;
  length(): number;
}

/** One run through a drill whose answers are counts. */
export class CountSitting<Question extends CountQuestion> {
  /** `passing` moves on by itself; `waiting` shows a mistake until Next. */
  stage = $state<'asking' | 'passing' | 'waiting' | 'done'>('asking');
  question: Question;
  results = $state.raw<readonly { question: Question; given: number }[]>([]);
  length = $state(0);

  readonly #source: CountSource<Question>;
  readonly #pause: number;

  /** A right answer stays on the table for `pause` milliseconds. */
  constructor(source: CountSource<Question>, pause: number) {
    this.#source = source;
    this.#pause = pause;
    this.question = $state.raw(source.next(0) as Question);
    this.length = source.length();
  }

  get right(): number {
    return this.results.filter(({ question, given }) => given === question.count).length;
  }

  answer(given: number): void {
    if (this.stage !== 'asking') return;
    const { question } = this;
    storeAnswer(countAnswer(question, given, now()));
    this.results = [...this.results, { question, given }];
    this.stage = given === question.count ? 'passing' : 'waiting';
    if (this.stage === 'passing') setTimeout(() => this.next(), this.#pause);
    else this.#source.missed?.();
    this.length = this.#source.length();
  }

  next(): void {
    const question = this.#source.next(this.results.length);
    this.question = question ?? this.question;
    this.stage = question ? 'asking' : 'done';
  }
}

/** The sitting that is under way at this address, or else a new one. */
export function countSitting<Question extends CountQuestion>(
  source: () => CountSource<Question>,
  pause: number,
): CountSitting<Question> {
  const key = sittingKey();
  return resumed<CountSitting<Question>>(key) ?? keep(key, new CountSitting(source(), pause));
}
