// Rules that surprise people, put into words at the moment when they strike one of the user's hands.
import { blackjackPossible, type Seat, stakeOf, summaryOf, type TableView } from '@soft17/round';
import {
  cardValue,
  dealerHits,
  formatMoney,
  type Hand,
  handOf,
  handSize,
  isBlackjack,
  isBust,
  isFromSplit,
  isSplitAce,
  threatensBlackjack,
  total,
} from '@soft17/rules';
import { isUsers } from './seats.ts';

type Remark = string | false | undefined;

function againstBlackjack({ rules }: TableView, seat: Seat): Remark[] {
  const extra = seat.hands.reduce((sum, hand) => sum + stakeOf(seat, hand), -seat.bet);
  const [first] = seat.hands;
  return [
    extra > 0 &&
      (rules.dealerBlackjackTakes === 'original-bet'
        ? `Dealer blackjack: your extra ${formatMoney(extra)} comes back.`
        : `Dealer blackjack: at this table it takes your extra ${formatMoney(extra)} too.`),
    first.surrendered &&
      (first.result?.outcome === 'surrender'
        ? 'Early surrender keeps half your bet, even against a blackjack.'
        : 'A late surrender does not count against a blackjack, so the whole bet is lost.'),
    rules.holeCard === 'peek' && 'The dealer checked and has blackjack, so nobody plays.',
  ];
}

function onSeat(view: TableView, seat: Seat, dealer: Hand): Remark[] {
  const { rules } = view;
  const { net } = seat.insurance ?? {};
  const hands = seat.hands.flatMap((played): Remark[] => {
    const [hand, outcome] = [summaryOf(seat, played), played.result?.outcome];
    const odds = rules.blackjackPays.replace(':', ' to ');
    const twoCards = handSize(hand) === 2;
    return [
      outcome === 'lostTie' && 'The dealer wins ties here.',
      outcome === 'blackjack' && `Blackjack, paid ${blackjackPossible(view) ? '' : 'at once, '}at ${odds}.`,
      outcome === 'bust' && isBust(dealer) && 'You bust first, so you lose although the dealer busts too.',
      outcome === 'dealerBlackjack' && total(hand) === 21 && 'A blackjack beats any other 21.',
      !outcome &&
        played.finished &&
        isBlackjack(hand) &&
        'Your blackjack waits: the dealer could have one too.',
      isFromSplit(hand) && twoCards && total(hand) === 21 && '21 after a split is not a blackjack.',
      isSplitAce(hand) && twoCards && !rules.hitSplitAces && 'Split aces get one card each.',
    ];
  });
  return [
    ...(isBlackjack(dealer) && view.phase === 'settlement' ? againstBlackjack(view, seat) : []),
    net !== undefined &&
      (net > 0
        ? `Insurance pays ${formatMoney(net)}.`
        : `The dealer has no blackjack: your ${formatMoney(-net)} of insurance is lost.`),
    ...hands,
  ];
}

function onDealer({ rules, dealer, phase, seats }: TableView): Remark[] {
  const drewOn = dealer
    .map((_, drawn) => total(handOf(dealer.slice(0, drawn))))
    .find((points) => points >= 17);
  const hand = handOf(dealer);
  const unplayed = seats
    .filter(isUsers)
    .every(({ hands, insurance }) => !insurance?.stake && hands[0].cards.length === 2 && !hands[0].finished);

  return [
    drewOn !== undefined && `The dealer hits soft ${drewOn} here.`,
    phase === 'settlement' && dealerHits(rules, hand) && 'No hand is left to beat, so the dealer stops.',
    phase === 'playerTurns' &&
      unplayed &&
      rules.holeCard === 'peek' &&
      threatensBlackjack(cardValue(dealer[0])) &&
      'The dealer checked the hole card: no blackjack.',
  ];
}

/** What needs explaining about the table as it stands, the most surprising first. */
export function remarksOn(view: TableView): string[] {
  if (view.dealer.length === 0) return [];
  const dealer = handOf(view.dealer);
  const seats = view.seats.filter(isUsers).flatMap((seat) => onSeat(view, seat, dealer));
  return [...new Set([...seats, ...onDealer(view)])].filter((remark) => typeof remark === 'string');
}
