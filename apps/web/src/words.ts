// Putting numbers and names the way that a learner reads them.
import { signed } from '@soft17/rules';

export { percent } from '@soft17/rules';

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en-US')} ${noun}${count === 1 ? '' : 's'}`;

/** The size of a value in cents for each $1 bet: 0.041 is "4.1¢". */
export const cents = (value: number): string =>
  value !== 0 && Math.abs(value) < 0.0005 ? 'under 0.1¢' : `${Math.abs(value * 100).toFixed(1)}¢`;

/** A value in cents for each $1 bet, with its sign: "+4.1¢". */
export const signedCents = (value: number, places = 1): string => `${signed(value * 100, places)}¢`;
