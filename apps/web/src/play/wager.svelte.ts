import { isUsers, MAX_BET, parseBet, type Place } from '@soft17/coach';
import { type Cents, InputError, toUnits } from '@soft17/rules';

function betOrNothing(typed: string): Cents {
  try {
    return parseBet(typed);
  } catch (error) {
    if (error instanceof InputError) return 0;
    throw error;
  }
}

/** The bets for the next round while they are being placed. They start as the last round's. */
export class Wager {
  /** The seat that chips and typing go to, or with -1, all of the user's. */
  seat = $state(-1);

  readonly #places: () => readonly Place[];
  readonly #onchange: () => void;
  readonly #last = $derived.by(() => this.#places().map(({ bet }) => String(toUnits(bet))));
  #typed: readonly string[] = $derived(this.#last);

  constructor(places: () => readonly Place[], onchange: () => void) {
    this.#places = places;
    this.#onchange = onchange;
  }

  /** The places at the table of the user's seats. */
  get own(): number[] {
    return this.#places().flatMap((place, seat) => (isUsers(place) ? seat : []));
  }

  /** What the field shows: nothing, if the seats that it stands for have different bets. */
  get text(): string {
    const [first, ...others] = this.#chosen().map((seat) => this.#typed[seat]);
    return others.every((typed) => typed === first) ? first : '';
  }

  set text(text: string) {
    this.#change(() => text);
  }

  get isRebet(): boolean {
    return this.#typed.every((typed, seat) => typed === this.#last[seat]);
  }

  /** The chips to show on the table. */
  get shown(): Cents[] {
    return this.#typed.map(betOrNothing);
  }

  /** Throws an `InputError` that says what is wrong with a bet. */
  placed(): Cents[] {
    return this.#typed.map((typed, seat) => {
      try {
        return parseBet(typed);
      } catch (error) {
        if (!(error instanceof InputError) || this.own.length === 1) throw error;
        throw new InputError(`Seat ${seat + 1}: ${error.message}`);
      }
    });
  }

  add(units: number): void {
    this.#change((typed) => String(Math.min(toUnits(betOrNothing(typed)) + units, toUnits(MAX_BET))));
  }

  rebet(): void {
    this.#typed = this.#last;
    this.#onchange();
  }

  #chosen(): number[] {
    return this.own.includes(this.seat) ? [this.seat] : this.own;
  }

  #change(changed: (typed: string) => string): void {
    const chosen = this.#chosen();
    this.#typed = this.#typed.map((typed, seat) => (chosen.includes(seat) ? changed(typed) : typed));
    this.#onchange();
  }
}
