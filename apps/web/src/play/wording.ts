import { type Cents, formatMoney } from '@soft17/rules';

export const resultOf = (net: Cents): string =>
  net === 0 ? 'You break even.' : `You ${net > 0 ? 'win' : 'lose'} ${formatMoney(Math.abs(net))}.`;

export const FORTUNES = {
  unlucky: 'Good decision, bad result.',
  lucky: 'Bad decision, good result.',
};
