import type { Rules } from './rules.ts';

const classic: Rules = {
  decks: 6,
  dealer: 'stands-soft-17',
  holeCard: 'unpeeked',
  dealerBlackjackTakes: 'original-bet',
  ties: 'push',
  blackjackPays: '3:2',
  doubleOn: 'any',
  doubleAfterSplit: false,
  splitBy: 'rank',
  maxHands: 2,
  resplitAces: false,
  hitSplitAces: true,
  surrender: 'none',
  insurance: false,
  penetration: 0.75,
};

const vegas: Rules = {
  ...classic,
  dealer: 'hits-soft-17',
  holeCard: 'peek',
  doubleAfterSplit: true,
  splitBy: 'value',
  maxHands: 4,
  hitSplitAces: false,
  insurance: true,
};

const preset = (base: Rules, changes: Partial<Rules> = {}): Rules => Object.freeze({ ...base, ...changes });

export const PRESETS = {
  classic: preset(classic),
  'classic-nevada': preset(classic, { dealer: 'hits-soft-17' }),
  mud: preset(classic, {
    dealer: 'hits-every-soft',
    holeCard: 'none',
    dealerBlackjackTakes: 'all-bets',
    ties: 'dealer',
    doubleOn: '9-11',
    splitBy: 'value',
  }),
  vegas: preset(vegas),
  'vegas-s17': preset(vegas, { dealer: 'stands-soft-17', resplitAces: true, surrender: 'late' }),
  'atlantic-city': preset(vegas, { decks: 8, dealer: 'stands-soft-17', surrender: 'late' }),
  'double-deck': preset(vegas, { decks: 2, penetration: 0.6 }),
  'single-deck': preset(vegas, { decks: 1, blackjackPays: '6:5', doubleAfterSplit: false, penetration: 0.5 }),
  european: preset(vegas, {
    dealer: 'stands-soft-17',
    holeCard: 'none',
    dealerBlackjackTakes: 'all-bets',
    doubleOn: '9-11',
    maxHands: 2,
  }),
};

export type PresetId = keyof typeof PRESETS;

export const DEFAULT_PRESET: PresetId = 'classic';
