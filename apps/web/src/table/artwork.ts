// The drawings on the cards. A card is 100 by 140, and its index keeps the left 42 clear.
import type { Rank, Suit } from '@soft17/rules';

/** Each fills a box of 100 by 100. */
export const PIPS: Record<Suit, string> = {
  s: 'M50 2C40 22 6 40 6 62c0 22 28 27 39 9-1 13-5 21-13 27h36c-8-6-12-14-13-27 11 18 39 13 39-9C94 40 60 22 50 2Z',
  h: 'M50 96C40 76 4 56 4 30 4 2 42-2 50 26 58-2 96 2 96 30c0 26-36 46-46 66Z',
  d: 'M50 0Q67 28 90 50 67 72 50 100 33 72 10 50 33 28 50 0Z',
  c: 'M37 41a22 22 0 1 1 26 0 22 22 0 1 1-8 30c1 13 5 21 13 27H32c8-6 12-14 13-27a22 22 0 1 1-8-30Z',
};

/** For 2 to 10: how many pips stand in each outer column, and the heights of those between. */
const COLUMNS = [
  [0, 26, 114],
  [0, 26, 70, 114],
  [2],
  [2, 70],
  [3],
  [3, 45],
  [3, 45, 95],
  [4, 70],
  [4, 37, 103],
];

/** Where a number card's pips go, as SVG transforms. Those in the lower half are upside down. */
export function pipsOf(value: number): string[] {
  const pip = (x: number, y: number, size: number) =>
    `translate(${x} ${y})scale(${y > 70 && value > 1 ? -size : size})translate(-50 -50)`;
  if (value === 1) return [pip(68.5, 70, 0.48)];
  const [outer, ...between] = COLUMNS[value - 2];
  const size = outer ? 0.2 : 0.3;
  const heights = Array.from({ length: outer }, (_, row) => 20 + (100 * row) / (outer - 1));
  return [
    ...heights.flatMap((y) => [pip(55, y, size), pip(82, y, size)]),
    ...between.map((y) => pip(68.5, y, size)),
  ];
}

type Paint = 'robe' | 'trim' | 'gold' | 'skin' | 'hair' | 'white' | 'lips' | 'line';

const face: [Paint, string][] = [
  ['skin', 'M60 72h14v18l-7 6-7-6Z'],
  ['skin', 'M53 44h28v18c0 11-7 18-14 18s-14-7-14-18Z'],
  ['line', 'M57 54q3-2 7 0m6 0q4-2 7 0M67 58l-2 8h3M59.5 58h2m11 0h2'],
];

/** The three portraits, back to front. */
export const COURTS: Partial<Record<Rank, [Paint, string][]>> = {
  J: [
    ['hair', 'M51 42h32c1 12 6 22 5 30-4 5-10 4-12 1H58c-2 3-8 4-12-1-1-8 4-18 5-30Z'],
    ['robe', 'M24 134c1-26 12-39 34-46h18c8 2 14 5 18 9v33q0 4-4 4Z'],
    ['trim', 'M67 92v42h23q4 0 4-4V97c-4-4-10-7-18-9Z'],
    ['gold', 'M40 97l9-6 40 43H75Z'],
    ...face,
    ['white', 'M57 83l10 8 10-8 7 12-11 4-6-8-6 8-11-4Z'],
    ['line', 'M62 71q5 4 10 0'],
    ['gold', 'M70 32C68 18 79 9 93 8c1 13-7 23-23 24Z'],
    ['robe', 'M51 42c-12-8-2-19 14-18 15 1 28 10 18 18Z'],
    ['trim', 'M50 40h34v7H50Z'],
    ['line', 'M77 24l11-11'],
  ],
  Q: [
    ['hair', 'M67 32c-25 0-19 26-23 40-4 12 0 20 8 24h30c8-4 12-12 8-24-4-14 2-40-23-40Z'],
    ['robe', 'M26 134c1-24 12-37 32-45h18c8 3 14 6 18 11v30q0 4-4 4Z'],
    ['gold', 'M47 95l11-6h18l11 6-13 39H60Z'],
    ['trim', 'M55 100h24l-9 34h-6Z'],
    ['skin', 'M60 86l-8 6q5 16 15 18 10-2 15-18l-8-6Z'],
    ...face,
    ['hair', 'M51 60c-3-14 3-22 16-22s19 8 16 22c-3-8-10-10-16-16-6 6-13 8-16 16Z'],
    ['lips', 'M62.5 71.5q4.5-3 9 0-4.5 5-9 0Z'],
    ['gold', 'M53 40l-5-19 11 9 8-16 8 16 11-9-5 19q-14-5-28 0ZM67 95l4 5-4 5-4-5Z'],
    ['robe', 'M67 26l3 4-3 4-3-4ZM67 8a3 3 0 1 0 .01 0ZM47 15a3 3 0 1 0 .01 0ZM87 15a3 3 0 1 0 .01 0Z'],
    ['line', 'M59 88q8 13 16 0'],
  ],
  K: [
    ['white', 'M52 42h30c2 12 9 22 7 32-3 6-9 6-12 4H57c-3 2-9 2-12-4-2-10 5-20 7-32Z'],
    ['robe', 'M20 134c1-28 12-42 36-49h22c7 2 12 4 16 8v37q0 4-4 4Z'],
    ['trim', 'M56 90h22v44H56Z'],
    ['white', 'M38 94l18-9 5 49H49c0-16-3-29-11-40ZM94 93l-16-8-5 49h12c0-14 3-25 9-34Z'],
    ['line', 'M49 97v4m5 9v4m1 9v4M85 97v4m-5 9v4m-1 9v4'],
    ['gold', 'M67 108l5 7-5 7-5-7Z'],
    ...face,
    ['white', 'M53 62c3 8 8 7 14 7s11 1 14-7c3 18-4 30-14 38-10-8-17-20-14-38Z'],
    ['line', 'M57 76q7 1 10-6 3 7 10 6M64 79h6M63 84l1 5m7-5-1 5'],
    ['gold', 'M51 40l-5-21 12 9 9-11 9 11 12-9-5 21ZM65.5 6h3v3h3v3h-3v6h-3v-6h-3V9h3Z'],
    ['robe', 'M50 39h34v7H50ZM67 26l3 4-3 4-3-4Z'],
  ],
};
