import type { TrayQuestion } from '@soft17/coach';
import { formatCount } from '@soft17/rules';

/** "½", "2", "2½". */
const halves = (decks: number): string =>
  Number.isInteger(decks) ? String(decks) : `${Math.floor(decks) || ''}½`;

export const inDecks = (decks: number): string =>
  `${halves(decks)} deck${decks > 1 || decks === 0 ? 's' : ''}`;

/** "+7 ÷ 2½ is +2.8, which rounds down to +2." */
export function division({ running, decksLeft, count }: Omit<TrayQuestion, 'skill' | 'discarded'>): string {
  const quotient = running / decksLeft;
  const shown = Number(quotient.toFixed(2));
  const sum = `${formatCount(running)} ÷ ${halves(decksLeft)} is ${shown === quotient ? '' : 'about '}${formatCount(shown)}`;
  return quotient === count ? `${sum}.` : `${sum}, which rounds down to ${formatCount(count)}.`;
}
