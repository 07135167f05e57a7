import type { Rules } from '@soft17/rules';
import type { Dealer } from './dealer.ts';
import { FINALS } from './draws.ts';
import { handTotalling, LOWEST_FINAL, net } from './payback.ts';
import { cardSets, MOST_POINTS, ROW } from './sets.ts';

const ENDINGS = FINALS + 1;
/** Every total that is too low to tie is paid like this one. */
const TOO_LOW = LOWEST_FINAL - 1;
/** From this hard total on, an ace counts as 1. */
const STIFF = 12;
const WIN = 2;
const SELDOM = 0.3;

/** What standing pays back against the dealer's endings. */
export class Showdown {
  private readonly longestDraw: number;
  private readonly held = cardSets().held;
  /** By total and ending: 2 for a win, 1 for a push and 0 for a loss. */
  private readonly paybacks = new Float64Array((MOST_POINTS - TOO_LOW + 1) * ENDINGS);
  private readonly ceilings = new Float64Array(MOST_POINTS + 1);

  constructor(rules: Rules, dealer: Dealer) {
    this.longestDraw = dealer.draws.longest;
    for (let at = 0; at < this.paybacks.length; at++) {
      const hand = handTotalling(TOO_LOW + Math.floor(at / ENDINGS));
      this.paybacks[at] = 1 + net(rules, hand, 'stand', handTotalling(LOWEST_FINAL + (at % ENDINGS)), true);
    }
  }

  payback(endings: Float64Array, total: number): number {
    const row = Math.max(0, total - TOO_LOW) * ENDINGS;
    let sum = 0;
    for (let ending = 0; ending < ENDINGS; ending++) sum += endings[ending] * this.paybacks[row + ending];
    return sum;
  }

  /**
   * True only if no way of hitting this hard total pays back more than `stand`, so that the hands it leads to
   * need not be looked at. The shoe is `left` without the cards of `set`.
   *
   * It makes no difference to let the dealer draw first, which leaves the endings as they are now. Whatever has
   * been drawn by then, a value is at most as likely as if none of it had gone and the shoe had shrunk all it
   * can. With those generous chances the best play depends on the total alone, and gives a ceiling.
   */
  cannotGain(
    endings: Float64Array,
    hardTotal: number,
    stand: number,
    left: Int32Array,
    set: number,
  ): boolean {
    const { ceilings, held } = this;
    const row = set * ROW;
    const fewestCards = left[0] - held[row] - this.longestDraw;
    if (hardTotal < STIFF || fewestCards <= MOST_POINTS - hardTotal) return false;
    let safe = 0;
    for (let value = MOST_POINTS - hardTotal; value > 0; value--) safe += left[value] - held[row + value];
    // Usually it is enough that so few cards are safe, even if each of them were sure to win.
    if (WIN * safe <= stand * fewestCards) return true;
    // Against a dealer who seldom busts, a low total is not worth the attempt.
    if (hardTotal <= TOO_LOW && endings[FINALS] < SELDOM) return false;
    let hit = 0;
    for (let total = MOST_POINTS; total > hardTotal; total--) {
      ceilings[total] = Math.max(hit, total > TOO_LOW ? this.payback(endings, total) : stand);
      hit = 0;
      for (let value = 1; total - 1 + value <= MOST_POINTS; value++) {
        hit += (left[value] - held[row + value]) * ceilings[total - 1 + value];
      }
      // Getting this far took at most one card for each point.
      hit /= fewestCards - (total - 1 - hardTotal);
    }
    return hit <= stand;
  }
}
