// The size of the diagram's text, which the layout leaves room for.

export const FONT_SIZES = { phase: 20, state: 16, label: 16 };
export const LINE_HEIGHT = 16;

/** Roughly a letter's width in Arial, in ems. */
function emsOf(letter: string): number {
  if (/[ijlftrI[\] ]/.test(letter)) return 0.3;
  if (/[mwMW]/.test(letter)) return 0.85;
  return /[A-Z]/.test(letter) ? 0.71 : 0.56;
}

/** The attributes of a `text` element that hold it to one width, whichever font the device draws it in. */
export const lettering = (text: string, size: number) => ({
  'font-size': size,
  textLength: Math.ceil([...text].reduce((ems, letter) => ems + emsOf(letter), 0) * size),
  lengthAdjust: 'spacingAndGlyphs',
});
