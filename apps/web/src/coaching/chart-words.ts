import { ACE } from '@soft17/rules';

/** A value as a chart heads it: "2" to "10", or "A". */
export const upcardSign = (value: number): string => (value === ACE ? 'A' : String(value));
