import type { RoundRecord } from '@soft17/round';
import { linkTo } from '../link.ts';

/** The address at which the inspector replays this round. It holds every card of the record. */
export const inspectLink = ({ rules, bankroll, bets, ownFunds, cards, moves }: RoundRecord): string =>
  linkTo('inspect', {
    rules: typeof rules === 'string' ? rules : JSON.stringify(rules),
    bankroll: String(bankroll),
    bets: bets.join(' '),
    ...(ownFunds && { ownFunds: ownFunds.map(String).join(' ') }),
    cards,
    moves,
  });
