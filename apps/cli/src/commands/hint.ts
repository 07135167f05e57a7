import { cardValue, handOf, parseCard, parseCards, type Play, totalName } from '@soft17/rules';
import { hint, upcardName } from '@soft17/strategy';
import { signed } from '../figures.ts';
import { type GameOptions, rulesName } from '../rules-option.ts';
import { columns, print, printJson, styled, wrapped } from '../terminal.ts';

export function printHint(typed: string[], options: GameOptions & { up: string; shoe?: string }): void {
  const { rules, up, shoe } = options;
  const hand = typed.join(' ');
  const { move, ev } = hint(rules, { hand, up, shoe });
  if (options.json) return printJson({ move, ev });

  const cards = parseCards(hand);
  const values = (Object.entries(ev) as [Play, number][]).sort(([, a], [, b]) => b - a);
  const rows = values.map(([play, value]) => [
    play,
    `${signed(100 * value, 1)}¢`,
    play === move ? 'the chart’s move' : '',
  ]);
  print(
    `${cards.join(' ')} (${totalName(handOf(cards))}) against ${upcardName(cardValue(parseCard(up)))}: ${styled('bold', move)}`,
    wrapped(rulesName(rules)),
    '',
    'On average, per $1 bet:',
    ...columns('lrl', rows),
  );
}
