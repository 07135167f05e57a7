/** A whole count as people type one ("3", "+3", " -2", "−2"), or undefined. */
export function parseCount(text: string): number | undefined {
  const [, sign, digits] = /^\s*([+\-−–]?)\s*(\d{1,3})\s*$/.exec(text) ?? [];
  if (!digits) return undefined;
  // Subtracting from 0 gives no negative zero.
  return sign && sign !== '+' ? 0 - Number(digits) : Number(digits);
}

export const flipSign = (text: string): string =>
  /^\s*[-−–]/.test(text) ? text.replace(/^\s*[-−–]/, '') : `−${text.replace(/^\s*\+/, '')}`;
