import { cardValue, parseCards, type Play, signed, type Spot, spotHand, totalName } from '@soft17/rules';
import { deriveFormula, hint, reason, upcardName } from '@soft17/strategy';
import { type GameOptions, rulesName } from '../rules-option.ts';
import { columns, print, printJson, styled, wrapped } from '../terminal.ts';

export function printHint(typed: string[], options: GameOptions & { up: string; shoe?: string }): void {
  const { rules, up, shoe } = options;
  const hand = typed.join(' ');
  const { move, ev } = hint(rules, { hand, up, shoe });
  if (options.json) return printJson({ move, ev });

  const spot: Spot = { cards: parseCards(hand), up: parseCards(up)[0], hands: 1, funded: true };
  const { rule, why } = reason(rules, deriveFormula(rules), spot, ev);
  const values = (Object.entries(ev) as [Play, number][]).sort(([, a], [, b]) => b - a);
  const remark = (play: Play, place: number): string =>
    play === move ? 'the chart’s move' : place === 0 ? 'best for these exact cards' : '';
  const situation = `${spot.cards.join(' ')} (${totalName(spotHand(spot))}) against ${upcardName(cardValue(spot.up))}`;
  print(
    wrapped(rulesName(rules)),
    styled('bold', `${situation}: ${move}`),
    '',
    `On average, per $1 bet${shoe === undefined ? '' : ', from the shoe you gave'}:`,
    ...columns(
      'lrl',
      values.map(([play, value], place) => [play, `${signed(100 * value, 1)}¢`, remark(play, place)]),
    ),
    '',
    wrapped(`${rule}.`),
    wrapped(shoe === undefined ? why : `The chart is for a full shoe. ${why}`),
  );
}
