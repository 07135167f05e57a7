// Numbers as the app and the command both write them.

/** "1,000,000", for a whole number. */
export const grouped = (number: number): string => String(number).replace(/\B(?=(\d{3})+$)/g, ',');

/** "+1.50", "−0.25", and no sign on what rounds to zero. */
export function signed(number: number, places = 0, plus = '+'): string {
  const size = Math.abs(number).toFixed(places);
  return Number(size) === 0 ? size : `${number < 0 ? '−' : plus}${size}`;
}

/** A share as a percentage, with a true minus sign: 0.0064 to two places is "0.64%". */
export const percent = (share: number, places = 0): string => `${signed(100 * share, places, '')}%`;

/** "+0.22%", "−0.08%". */
export const signedPercent = (share: number, places: number): string => `${signed(100 * share, places)}%`;
