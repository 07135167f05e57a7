// Putting numbers and names the way that a learner reads them.

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en-US')} ${noun}${count === 1 ? '' : 's'}`;

/** A share as a percentage, with a true minus sign: 0.0064 to two places is "0.64%". */
export const percent = (share: number, places = 0): string => `${signed(share * 100, places, '')}%`;

/** The size of a value in cents for each $1 bet: 0.041 is "4.1¢". */
export const cents = (value: number): string =>
  value !== 0 && Math.abs(value) < 0.0005 ? 'under 0.1¢' : `${Math.abs(value * 100).toFixed(1)}¢`;

/** A value in cents for each $1 bet, with its sign: "+4.1¢". */
export const signedCents = (value: number, places = 1): string => `${signed(value * 100, places, '+')}¢`;

function signed(number: number, places: number, plus: string): string {
  const size = Math.abs(number).toFixed(places);
  if (Number(size) === 0) return size;
  return `${number < 0 ? '−' : plus}${size}`;
}
