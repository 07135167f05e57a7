// Chooses the arrangement and the card size that show a table best in the room that it has. Sizes are in pixels.

interface Layout {
  /** The dealer above the printed rules, above the seats alone, or on a low felt, beside them. */
  readonly arrangement: 'printed' | 'stacked' | 'beside';
  /** Whether each total lies on its cards, rather than under them. */
  readonly tight: boolean;
}

export interface Fit extends Layout {
  /** The width of a player's card, and of the dealer's. */
  readonly card: number;
  readonly dealerCard: number;
  readonly rows: number;
  /** Whether the rules are in one line at the foot of the felt, for want of room to print them in full. */
  readonly footed: boolean;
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
/** The height of the rules in one line, and the smallest cards that give up room for it. */
const FOOT = { height: 12, smallest: 44 };

/** A layout's score is its card width times its weight, so one that looks more like a table may have smaller cards. */
const LAYOUTS: readonly (Layout & { weight: number; smallest: number })[] = [
  { arrangement: 'printed', tight: false, weight: 1.5, smallest: 42 },
  { arrangement: 'stacked', tight: false, weight: 1.2, smallest: 36 },
  { arrangement: 'stacked', tight: true, weight: 0.95, smallest: 20 },
  { arrangement: 'beside', tight: false, weight: 1, smallest: 36 },
  { arrangement: 'beside', tight: true, weight: 0.75, smallest: 20 },
];
/** One row of seats is worth smaller cards, down to a width that is still easy to read. */
const ONE_ROW = { weight: 1.6, smallest: 40 };
/** Past these widths, larger cards are no reason to drop the printed rules, or to take another row. */
const AMPLE = { oneRow: 96, rows: 76 };
/** A dealer among several rows of seats is hard to find. */
const AMONG_ROWS = 0.8;

/** In card widths. Each card shows the index of the one before it. */
const spread = (cards: number): number => 1 + 0.43 * (cards - 1);

/** Where there is room, a hand keeps some for a third card, so that most hits move nothing. */
export const handWidth = (card: number, cards: number, arrangement: Layout['arrangement']): number =>
  Math.max(64, card * spread(Math.max(cards, arrangement === 'beside' ? 2 : 3)));

/** The rows that things of these widths take when they wrap. One that is too wide has a row to itself. */
function rowsOf(widths: readonly number[], room: number): number {
  let used = Infinity;
  return widths.filter((width) => {
    used += GAP + width;
    if (used <= room) return false;
    used = width;
    return true;
  }).length;
}

export function fitTable(width: number, height: number, { dealer, seats, furnished }: Contents): Fit {
  let best: Fit = { arrangement: 'beside', tight: true, card: 20, dealerCard: 20, rows: 0, footed: false };
  let bestScore = 0;
  for (const { arrangement, tight, weight, smallest } of LAYOUTS) {
    const beside = arrangement === 'beside';
    const label = (tight ? 0 : LABEL) + GAP;
    const print = arrangement === 'printed' ? Math.min(width, 480) * 0.16 : 0;
    for (let card = Math.min(120, 2 * Math.floor(width * 0.145)); card >= smallest; card -= 2) {
      const places = seats.map((seat) => seat.map((cards) => handWidth(card, cards, arrangement)));
      if (beside) places.unshift([Math.max(dealer > 2 ? 116 : 0, handWidth(card, dealer, arrangement))]);
      if (places.flat().some((hand) => hand > width)) continue;
      // Seats wrap in the table, and a seat that is wider than the table wraps its own hands.
      const seatRows = rowsOf(
        places.map((hands) => hands.reduce((sum, hand) => sum + GAP + hand)),
        width,
      );
      const rows = places.reduce((sum, hands) => sum + rowsOf(hands, width) - 1, seatRows);
      const above = beside ? 0 : 1.4 * 0.9 * card + label + print;
      const spare = height - above - rows * (1.4 * card + label) - (furnished ? seatRows * CHIPS : 0);
      if (spare < 0) continue;
      const shape =
        rows <= 1 && card >= ONE_ROW.smallest ? ONE_ROW.weight : rows > 1 && beside ? AMONG_ROWS : 1;
      const score = weight * shape * Math.min(card, rows <= 1 ? AMPLE.oneRow : AMPLE.rows);
      if (score <= bestScore) continue;
      const room = (width - (furnished ? TRAYS : 0)) / spread(Math.max(dealer, 2));
      // The line of rules has the gap under the last row, and takes the rest from the cards.
      const lacking = Math.ceil(Math.max(0, FOOT.height - GAP - spare) / 1.4);
      const footed = !print && (!lacking || card >= FOOT.smallest);
      const size = footed ? card - lacking : card;
      best = {
        arrangement,
        tight,
        card: size,
        dealerCard: beside ? size : Math.min(0.9 * size, room),
        rows,
        footed,
      };
      bestScore = score;
    }
  }
  return best;
}
