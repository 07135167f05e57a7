import { type Dealing, type Pace, PACES } from '@soft17/coach';
import { linkTo } from '../link.ts';

export const DEALING_NAMES: Record<Dealing, { name: string; about: string }> = {
  singly: { name: 'Card by card', about: 'One at a time' },
  table: { name: 'By the table', about: 'A whole round at once' },
};

export const PACE_IDS = Object.keys(PACES) as Pace[];

export const perCard = (pace: Pace): string => `${PACES[pace] / 1000} s a card`;

export const runningLink = (dealing: Dealing, pace: Pace): string =>
  linkTo('train', { drill: 'running', dealing, pace });
