import { type Course, decisionOf, type Grade, type Question } from '@soft17/coach';
import type { Move } from '@soft17/rules';
import { gradeOf, type Lesson, lessonOf, recordAnswer } from '../coaching/lesson.ts';
import { type Plan, SPRINT_SECONDS } from './plan.ts';
import { drillSource, shoeSource, type Source } from './source.ts';

export interface Result {
  readonly lesson: Lesson;
  readonly grade: Grade;
  readonly hinted: boolean;
  readonly ms: number;
}

/** Milliseconds for which an answer stays on the table. It outlasts a double tap, which so answers only once. */
export const PAUSE = 450;
const SETTLED_PAUSE = 1600;

/** One run through a drill. */
export class Sitting {
  readonly course: Course;
  readonly plan: Plan;

  /** `passing` moves on by itself; `waiting` shows a mistake, or a settled round, until Next. */
  stage = $state<'asking' | 'passing' | 'waiting' | 'done'>('asking');
  question = $state.raw<Question>();
  hint = $state.raw<Lesson>();
  results = $state.raw<readonly Result[]>([]);
  place = $state.raw({ at: 0, of: 0 });

  readonly #source: Source;
  #lesson?: Promise<Lesson>;
  #askedAt = 0;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(course: Course, plan: Plan) {
    this.course = course;
    this.plan = plan;
    this.#source = plan.drill ? drillSource(course, plan.drill, plan.counted) : shoeSource(course);
    this.#show();
  }

  /** An exam says nothing until its report. */
  get silent(): boolean {
    return this.plan.id === 'exam';
  }

  /** What is left of a sprint. Its clock starts with the first answer, and runs only while a hand is open. */
  secondsLeft(): number {
    const open = this.stage === 'asking' && this.results.length ? performance.now() - this.#askedAt : 0;
    return Math.max(0, SPRINT_SECONDS - this.results.slice(1).reduce((sum, { ms }) => sum + ms, open) / 1000);
  }

  /** Starts the open question's clock again, for a learner who comes back to it. */
  resume(): void {
    this.#askedAt = performance.now();
  }

  async answer(move: Move): Promise<void> {
    if (this.stage !== 'asking' || !this.#lesson) return;
    this.stage = 'passing';
    const [ms, hinted] = [performance.now() - this.#askedAt, this.hint !== undefined];
    const lesson = await this.#lesson;
    const grade = gradeOf(lesson, move);
    recordAnswer(lesson, grade, { hinted, ms });
    this.#source.answered(move, grade.right && !hinted);
    this.results = [...this.results, { lesson, grade, hinted, ms }];
    this.place = this.#source.place();
    this.hint = undefined;
    if (grade.right || this.silent) this.#timer = setTimeout(() => this.#show(), PAUSE);
    else this.stage = 'waiting';
  }

  async showHint(): Promise<void> {
    const asked = this.#lesson;
    const lesson = await asked;
    if (this.stage === 'asking' && asked === this.#lesson) this.hint = lesson;
  }

  next(): void {
    if (this.stage === 'waiting') this.#show();
  }

  finish(): void {
    clearTimeout(this.#timer);
    this.stage = 'done';
  }

  #show(): void {
    clearTimeout(this.#timer);
    const question = this.#source.next();
    if (!question) return this.finish();
    const decision = decisionOf(question.snapshot);
    this.question = question;
    this.place = this.#source.place();
    this.#lesson = decision && lessonOf(this.course, decision, question.trueCount);
    this.stage = decision ? 'asking' : 'waiting';
    if (!decision) this.#timer = setTimeout(() => this.#show(), SETTLED_PAUSE);
    this.resume();
  }
}
