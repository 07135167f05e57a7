// One sitting of a drill: what to ask next, and when to stop.
import type { Random } from '@soft17/rules';
import type { Moment } from './answer.ts';
import { weighted } from './chance.ts';
import type { Skill, Studied } from './course.ts';
import type { Drill } from './drill.ts';
import { isDue, lapseOf } from './memory.ts';
import type { Progress } from './progress.ts';
import { difficultyOf, type Risk, risksOf } from './risk.ts';

/** Reviews take no more of a session than this, so that coming back after a break is no punishment. */
export const REVIEW_CAP = 15;

/** A miss comes back after this many other questions, or up to two more. */
const RETRY_GAP = 3;
/** Misses may lengthen a session by this share. What is still missed then opens the next one. */
const OVERTIME = 0.4;

/** A slow answer may well have been a lucky guess, so in choosing what to ask it counts as most of a miss. */
const SLOW_WEIGHT = 0.6;

/**
 * What asking about a skill now is likely to save. A review does more good the later it comes, and less than a first
 * lesson: at FSRS's due date, a thirtieth as much.
 */
function gainOf({ weakness, stake, memory }: Risk<Studied>, now: Moment): number {
  return weakness * stake * (memory ? lapseOf(memory, now) ** 1.7 / 3 : 1);
}

/** Chances go by this power of the gain: nearly always one of the best few, but in no fixed order. */
const KEENNESS = 12;

/** Common skills count for more, but not so much that the rare ones never come up. */
const commonness = ({ frequency }: Studied): number => Math.sqrt(frequency + 1e-4);

/** How much a skill is worth asking of someone about whom nothing is known. */
const interestOf = (skill: Studied): number => commonness(skill) * difficultyOf(skill);

const dueReviews = <Item extends Studied>(risks: readonly Risk<Item>[], now: Moment): Risk<Item>[] =>
  risks.filter(({ memory }) => memory && isDue(memory, now));

/** How many reviews the next session of smart practice will hold. */
export const reviewCount = (risks: readonly Risk<Studied>[], now: Moment): number =>
  Math.min(dueReviews(risks, now).length, REVIEW_CAP);

export class Session<Item extends Studied = Skill> {
  readonly drill: Drill<Item>;
  readonly #course: { readonly skills: readonly Item[] };
  readonly #random: Random;
  readonly #asked: Item[] = [];
  #retries: { skill: Item; at: number }[] = [];
  #fresh = 0;
  #reviews = 0;

  constructor(course: { readonly skills: readonly Item[] }, drill: Drill<Item>, random: Random) {
    this.#course = course;
    this.drill = drill;
    this.#random = random;
  }

  /** How many questions the session has, as things stand. */
  get length(): number {
    return Math.min(this.#planned, this.#longest);
  }

  get #planned(): number {
    return this.#asked.length + this.#retries.length + this.drill.length - this.#fresh;
  }

  get #longest(): number {
    return Math.ceil(this.drill.length * (1 + OVERTIME));
  }

  /** The skill to ask about, or undefined at the end. */
  next(progress: Progress, now: Moment): Item | undefined {
    if (this.#asked.length >= this.length) return undefined;
    const [retry] = this.#retries;
    const retrying = retry && (retry.at <= this.#asked.length || this.#fresh === this.drill.length);
    if (retrying) this.#retries.shift();
    else this.#fresh++;
    const skill = retrying ? retry.skill : this.#choose(progress, now);
    this.#asked.push(skill);
    return skill;
  }

  /** Has the skill that was just asked come back a few questions later. A test has no second tries. */
  missed(): void {
    const skill = this.#asked.at(-1);
    if (!skill || this.drill.order === 'test') return;
    // A survey must get round the chart, so its misses never take the place of fresh questions.
    if (this.drill.order === 'survey' && this.#planned >= this.#longest) return;
    this.#retries.push({ skill, at: this.#asked.length + RETRY_GAP + this.#random.below(3) });
  }

  /** The drill's skills that have been asked least, and if possible not from a row that was just asked. */
  #candidates(): Set<Item> {
    const times = new Map<Item, number>();
    for (const skill of this.#asked) times.set(skill, (times.get(skill) ?? 0) + 1);
    const least = Math.min(...this.drill.skills.map((skill) => times.get(skill) ?? 0));
    const unasked = this.drill.skills.filter((skill) => (times.get(skill) ?? 0) === least);
    const lately = this.#asked.slice(-3).map(({ run }) => run);
    const varied = unasked.filter(({ run }) => !lately.includes(run));
    return new Set(varied.length ? varied : unasked);
  }

  #choose(progress: Progress, now: Moment): Item {
    const candidates = this.#candidates();
    const risks = () =>
      risksOf(this.#course, progress, now, SLOW_WEIGHT).filter(({ skill }) => candidates.has(skill));
    switch (this.drill.order) {
      case 'test':
        return weighted([...candidates], interestOf, this.#random);
      case 'survey': {
        const seen = (skill: Item) => this.#asked.filter(({ topic }) => topic === skill.topic).length;
        return weighted([...candidates], (skill) => interestOf(skill) / (1 + seen(skill)) ** 2, this.#random);
      }
      case 'focus':
        return weighted(risks(), ({ skill, miss }) => commonness(skill) * miss, this.#random).skill;
      case 'smart':
        return this.#chooseSmartly(risks(), now);
    }
  }

  #chooseSmartly(risks: readonly Risk<Item>[], now: Moment): Item {
    const due = dueReviews(risks, now);
    const others = risks.filter((risk) => !due.includes(risk));
    // Reviews are spread through the session, so that a review cannot be told from the rest by its place.
    const reviewing =
      due.length > 0 && (!others.length || this.#reviews < (REVIEW_CAP * this.#fresh) / this.drill.length);
    if (reviewing) this.#reviews++;
    return weighted(reviewing ? due : others, (risk) => gainOf(risk, now) ** KEENNESS, this.#random).skill;
  }
}
