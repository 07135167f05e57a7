// Chooses the arrangement and the card size that show a table best in the room that it has. Sizes are in pixels.

/** The dealer above the printed rules, above the seats alone, or on a low felt, beside them. */
type Arrangement = 'printed' | 'stacked' | 'beside';

export interface Fit {
  readonly arrangement: Arrangement;
  /** The width of a player's card, and of the dealer's. */
  readonly card: number;
  readonly dealerCard: number;
  readonly rows: number;
}

export interface Contents {
  /** How many cards the dealer holds, and each hand of each seat. */
  readonly dealer: number;
  readonly seats: readonly (readonly number[])[];
  /** Whether the seats have chips under them, and the dealer has the shoe and the discards on either side. */
  readonly furnished: boolean;
}

const GAP = 8;
const LABEL = 26;
const CHIPS = 30;
const TRAYS = 128;
/** How much larger its cards must be for an arrangement to beat one that looks more like a table. */
const PREFERENCE: Record<Arrangement, number> = { printed: 1.5, stacked: 1.2, beside: 1 };
/** Cards this small give up no room to the printed rules. */
const SMALL = 44;
const ONE_ROW = 1.25;
/** A dealer among several rows of seats is hard to find. */
const AMONG_ROWS = 0.7;

/** In card widths. Each card shows the index of the one before it. */
const spread = (cards: number): number => 1 + 0.43 * (cards - 1);

/** A hand has room for a third card from the start, so that most hits move nothing. */
export const handWidth = (card: number, cards: number, arrangement: Arrangement): number =>
  Math.max(64, card * spread(Math.max(cards, arrangement === 'beside' ? 2 : 3)));

/** The rows that these take when they wrap. A seat too wide for one row wraps by itself. */
function rowsOf(seats: readonly (readonly number[])[], width: number): number {
  let rows = 0;
  let used = Infinity;
  for (const hands of seats) {
    const wide = hands.reduce((sum, hand) => sum + hand + GAP, -GAP);
    used += GAP + wide;
    if (used <= width) continue;
    used = wide;
    if (wide <= width) rows++;
    else if (hands.length === 1) return Infinity;
    else
      rows += rowsOf(
        hands.map((hand) => [hand]),
        width,
      );
  }
  return rows;
}

export function fitTable(width: number, height: number, { dealer, seats, furnished }: Contents): Fit {
  let best: Fit = { arrangement: 'beside', card: 20, dealerCard: 20, rows: 0 };
  let bestScore = 0;
  for (const arrangement of ['printed', 'stacked', 'beside'] as const) {
    const beside = arrangement === 'beside';
    for (let card = Math.min(120, 2 * Math.floor(width * 0.145)); card >= 20; card -= 2) {
      const hands = seats.map((seat) => seat.map((cards) => handWidth(card, cards, arrangement)));
      const dealers = Math.max(dealer > 2 ? 116 : 0, handWidth(card, dealer, arrangement));
      const rows = rowsOf(beside ? [[dealers], ...hands] : hands, width);
      const print = arrangement === 'printed' ? Math.min(width, 480) * 0.16 : 0;
      const above = beside ? 0 : 1.4 * 0.9 * card + LABEL + print + GAP;
      if (above + rows * (1.4 * card + LABEL + (furnished ? CHIPS : 0) + GAP) > height) continue;
      const look = PREFERENCE[arrangement === 'printed' && card < SMALL ? 'stacked' : arrangement];
      const score = card * look * (rows <= 1 ? ONE_ROW : beside ? AMONG_ROWS : 1);
      if (score <= bestScore) continue;
      const room = (width - (furnished ? TRAYS : 0)) / spread(Math.max(dealer, 2));
      best = { arrangement, card, dealerCard: beside ? card : Math.min(0.9 * card, room), rows };
      bestScore = score;
    }
  }
  return best;
}
