import type { Mastery } from '@soft17/coach';

export const MASTERY_LOOKS: Record<Mastery, { mark: string; background: string; about: string }> = {
  new: { mark: '', background: 'var(--sunken)', about: 'You have not been asked this yet.' },
  missed: { mark: '×', background: 'var(--missed)', about: 'You missed this last time, or took a hint.' },
  shaky: {
    mark: '~',
    background: 'var(--shaky)',
    about: 'You missed this lately, were slow, or have not seen it for long.',
  },
  known: { mark: '✓', background: 'var(--known)', about: 'You know this, and it will be checked again.' },
  mastered: {
    mark: '★',
    background: 'var(--mastered)',
    about: 'You have kept this for long enough that it should last for weeks.',
  },
};
