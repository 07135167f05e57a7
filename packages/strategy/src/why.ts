import {
  ACE,
  addCard,
  isSoft,
  percent,
  type Play,
  spotRefusal,
  surrendersEarly,
  TEN,
  total,
  totalName,
} from '@soft17/rules';
import { upcardName } from './cell.ts';
import type { Facts } from './facts.ts';
import { LOWEST_FINAL } from './payback.ts';
import { bestPlay, bestValue, type Values } from './values.ts';

const cents = (value: number): string => `${Number(Math.abs(value * 100).toFixed(1))}¢`;

/** A dealer who busts at least this often is worth waiting for, or betting against. */
const WEAK = 1 / 3;

const aside = ({ lurkingBlackjack }: Facts): string => (lurkingBlackjack ? ' (blackjacks aside)' : '');

const howOften = (facts: Facts, chance: number): string =>
  `${percent(chance)} of the time with ${upcardName(facts.cell.up)} showing${aside(facts)}`;

const dealerBusts = (facts: Facts): string =>
  `busts ${facts.dealerBust < WEAK ? 'only ' : ''}${howOften(facts, facts.dealerBust)}`;

const wins = (facts: Facts, total: number): string =>
  `wins ${percent(facts.standing(total).wins)} of the time against ${upcardName(facts.cell.up)}`;

function standingOn(facts: Facts): string {
  const held = total(facts.hand);
  if (facts.standing(held).wins === facts.dealerBust) {
    return `Standing on ${held} wins only if the dealer busts: ${howOften(facts, facts.dealerBust)}.`;
  }
  return `Standing on ${held} ${wins(facts, held)} and loses ${percent(facts.standing(held).loses)}${aside(facts)}.`;
}

/** Said only where a learner might be tempted: on 9 to 11, or on a soft hand against a weak dealer. */
function whyNotDouble({ rules, spot, hand, cell, dealerBust, lurkingBlackjack }: Facts): string | undefined {
  const { double, hit } = cell.values;
  const tempting = isSoft(hand) ? dealerBust >= WEAK : total(hand) >= 9 && total(hand) <= 11;
  if (!tempting || double === undefined || hit === undefined || spotRefusal(rules, spot, 'double'))
    return undefined;
  if (rules.dealerBlackjackTakes === 'all-bets' && double + lurkingBlackjack > hit) {
    return `Do not double: the dealer has blackjack ${percent(lurkingBlackjack)} of the time, and it would take both bets.`;
  }
  return double < 0
    ? 'Do not double: with just one more card you would lose more often than you win.'
    : 'Doubling would hold you to one card, and being free to draw again is worth more than the bigger bet.';
}

function whyHit(facts: Facts): string[] {
  const { hand, bust, nextCard } = facts;
  if (bust > 0) {
    const goal = Math.max(LOWEST_FINAL, total(hand) + 1);
    const made = percent(nextCard((value) => total(addCard(hand, value)) >= goal) - bust);
    return [
      standingOn(facts),
      `Hitting busts you ${percent(bust)} of the time, but ${made} of cards take you to ${goal} or better, which is worth the risk.`,
    ];
  }
  const safe = isSoft(hand) ? 'One card cannot bust a soft hand' : `No card can bust ${total(hand)}`;
  const notDouble = whyNotDouble(facts);
  if (notDouble) return [`${safe}, so take one.`, notDouble];
  return [standingOn(facts), `${safe}, so try for better.`];
}

function whyStand(facts: Facts): string[] {
  const { hand, bust, nextCard } = facts;
  if (isSoft(hand)) {
    const better = nextCard((value) => total(addCard(hand, value)) > total(hand));
    return [standingOn(facts), `The next card would improve it only ${percent(better)} of the time.`];
  }
  const risk = `Hitting would bust you ${percent(bust)} of the time`;
  if (total(hand) < LOWEST_FINAL) {
    if (facts.dealerBust < WEAK) {
      const ties = facts.rules.ties === 'dealer' ? ', and ties lose here' : '';
      return [
        standingOn(facts),
        `That is poor, but hitting is worse: it busts you ${percent(bust)} of the time${ties}.`,
      ];
    }
    return [
      `${risk}, and a bust loses whatever the dealer does.`,
      `Leave the risk to the dealer, who ${dealerBusts(facts)}.`,
    ];
  }
  const { wins, loses } = facts.standing(total(hand));
  return [standingOn(facts), wins > loses ? `${risk}.` : `${risk}, which is worse.`];
}

function whyDouble(facts: Facts): string[] {
  const { rules, hand, dealerBust, lurkingBlackjack } = facts;
  const withTen = total(hand) + TEN;
  const edge =
    isSoft(hand) || dealerBust >= WEAK
      ? `One card cannot bust you, and the dealer ${dealerBusts(facts)}.`
      : `A ten, the likeliest card, gives you ${withTen}, which ${wins(facts, withTen)}${aside(facts)}.`;
  const refunded = lurkingBlackjack > 0 && rules.dealerBlackjackTakes === 'original-bet';
  return [
    edge,
    refunded
      ? 'The extra bet wins more often than it loses, and comes back if the dealer has blackjack.'
      : 'With that one card you win more often than you lose, so bet more.',
  ];
}

function whySplit(facts: Facts): string[] {
  const { rules, hand, cell, dealerBust, nextCard } = facts;
  if (cell.row === ACE) {
    const tens = percent(nextCard((value) => value === TEN));
    return [
      'Together, two aces are only soft 12.',
      `Apart, each starts from 11, and ${tens} of cards turn it into 21.`,
    ];
  }
  const { split = 0, ...others } = cell.values;
  const [together, apart] = [`As ${totalName(hand)} this hand`, `two hands that start from ${cell.row}`];
  let gain = `${together} is ahead, but ${apart} make more.`;
  if (bestValue(others) < 0)
    gain = `${together} loses money, while ${apart} ${split < 0 ? 'lose less' : 'make money'}.`;
  if (dealerBust >= WEAK) {
    const doubles = rules.doubleAfterSplit ? ', and you may double after splitting' : '';
    return [gain, `The dealer ${dealerBusts(facts)}${doubles}.`];
  }
  const withTen = cell.row + TEN;
  if (withTen < LOWEST_FINAL) {
    const modest = Math.min(Math.max(LOWEST_FINAL, cell.up + TEN), 20);
    return [
      gain,
      `The dealer busts or gets no further than ${modest} about ${howOften(facts, facts.standing(modest + 1).wins)}.`,
    ];
  }
  if (total(hand) >= LOWEST_FINAL)
    return [gain, `A ten would give either hand ${withTen}, which ${wins(facts, withTen)}${aside(facts)}.`];
  return [gain, `A ten would give either hand ${withTen}, where a ten on ${total(hand)} is a bust.`];
}

/** The price is that of the exact cards, which is shown beside it, unless they are better played on. */
function whySurrender(facts: Facts, values?: Values): string[] {
  const { cell, bust, lurkingBlackjack, rules } = facts;
  const exception = values && bestPlay(values) !== 'surrender';
  const { surrender = 0, ...others } = values && !exception ? values : cell.values;
  const [playingOn, givingUp] = [cents(bestValue(others)), cents(surrender)];
  const price = `${exception ? 'Over all such hands, playing' : 'Playing'} on loses ${playingOn === givingUp ? 'just over ' : ''}${playingOn} per $1 bet on average, and giving up loses ${givingUp}.`;
  if (lurkingBlackjack > 0 && surrendersEarly(rules)) {
    return [
      `The dealer has blackjack ${percent(lurkingBlackjack)} of the time, and surrender saves half your bet even then.`,
      price,
    ];
  }
  return [`Hitting busts you ${percent(bust)} of the time, and the dealer ${dealerBusts(facts)}.`, price];
}

const WHY = { hit: whyHit, stand: whyStand, double: whyDouble, split: whySplit, surrender: whySurrender };

/** Two short sentences on why the formula makes this play. */
export const whyPlay = (facts: Facts, play: Play, values?: Values): string[] => WHY[play](facts, values);
