import {
  cardValue,
  handOf,
  isBlackjack,
  isBust,
  isSoft,
  legalPlays,
  parseRules,
  PRESET_IDS,
  RANKS,
  spotHand,
  spotRefusal,
  total,
  totalName,
} from '@soft17/rules';
import { expect, test } from 'vitest';
import { anyRules, samples } from './fixtures/arbitrary.ts';
import { enumeration, less, overCards } from './fixtures/enumeration.ts';
import {
  bestPlay,
  cellById,
  cellOf,
  CHART_ROWS,
  deriveFormula,
  formulaPlay,
  fullCounts,
  reason,
  rowCells,
  rowName,
  ruleOfThumb,
  spotValues,
  UPCARDS,
} from './index.ts';

const VALUES = RANKS.slice(0, 10);
const upOf = (name) => (name === 'ace' ? 1 : Number(name));
const isPercent = (text, chance) => Math.abs(Number(text) - 100 * chance) <= 0.5 + 1e-9;
const bestOther = (values, play) =>
  Math.max(...Object.keys(values).map((other) => (other === play ? -9 : values[other])));

/** The numbers behind a spot, counted and enumerated without the formula's own figures. */
function numbers(rules, formula, spot, endings) {
  const [hand, up] = [spotHand(spot), cardValue(spot.up)];
  const shoe = less(
    fullCounts(rules.decks),
    up,
    ...spot.cards.map(cardValue),
    ...Array(spot.hands - 1).fill(cardValue(spot.cards[0])),
  );
  const next = (is) =>
    overCards(shoe, (value) => Number(is(handOf([...spot.cards, VALUES[value - 1]]), value)));
  const share = (is) =>
    endings.reduce((sum, { hand, chance }) => sum + (!isBlackjack(hand) && is(hand) ? chance : 0), 0);
  const dealer = (is) => share(is) / share(() => true);
  const cell = cellById(formula, cellOf(rules, spot));
  return {
    rules,
    spot,
    hand,
    up,
    next,
    cell,
    values: cell.values,
    play: formulaPlay(rules, formula, spot),
    busts: dealer(isBust),
    blackjack:
      rules.holeCard === 'peek' ? 0 : next((_, value) => value + up === 11 && (up === 1 || up === 10)),
    wins: (held) => dealer((hand) => isBust(hand) || total(hand) < held),
    loses: (held) => dealer((hand) => !isBust(hand) && total(hand) >= held + (rules.ties === 'push' ? 1 : 0)),
  };
}

const SHOWING = String.raw`(\d+)% of the time with an? (\w+) showing`;
const dealerBusts = (n, percent, up) => isPercent(percent, n.busts) && upOf(up) === n.up;
const youBust = (n, percent) => isPercent(percent, n.next(isBust));
const safe = (n) => n.next(isBust) === 0;
const wins = (n, held, percent, up) => isPercent(percent, n.wins(Number(held))) && upOf(up) === n.up;

/** Every sentence that a reason may hold, and what must be true for it to be said. */
const CLAIMS = Object.entries({
  [String.raw`Standing on (\d+) wins only if the dealer busts: ${SHOWING}`]: (n, held, ...rest) =>
    +held === total(n.hand) && n.wins(+held) === n.busts && dealerBusts(n, ...rest),
  [String.raw`Standing on (\d+) wins (\d+)% of the time against an? (\w+) and loses (\d+)%`]: (
    n,
    held,
    won,
    up,
    lost,
  ) => +held === total(n.hand) && wins(n, held, won, up) && isPercent(lost, n.loses(+held)),
  [String.raw`Hitting busts you (\d+)% of the time, but (\d+)% of cards take you to (\d+) or better, which is worth the risk`]:
    (n, bust, made, goal) =>
      n.play === 'hit' &&
      youBust(n, bust) &&
      isPercent(
        made,
        n.next((hand) => !isBust(hand) && total(hand) >= goal),
      ),
  [String.raw`No card can bust (\d+), so (?:take one|try for better)`]: (n, held) =>
    n.play === 'hit' && safe(n) && +held === total(n.hand),
  'One card cannot bust a soft hand, so (?:take one|try for better)': (n) =>
    n.play === 'hit' && safe(n) && isSoft(n.hand),
  [String.raw`Do not double: the dealer has blackjack (\d+)% of the time, and it would take both bets`]: (
    n,
    percent,
  ) =>
    n.play === 'hit' &&
    isPercent(percent, n.blackjack) &&
    n.blackjack > 0 &&
    n.rules.dealerBlackjackTakes === 'all-bets',
  'Do not double: with just one more card you would lose more often than you win': (n) => n.values.double < 0,
  'Doubling would hold you to one card, and being free to draw again is worth more than the bigger bet': (
    n,
  ) => n.values.double >= 0 && n.values.hit > n.values.double,
  [String.raw`The next card would improve it only (\d+)% of the time`]: (n, percent) =>
    n.play === 'stand' &&
    percent < 50 &&
    isPercent(
      percent,
      n.next((hand) => total(hand) > total(n.hand)),
    ),
  [String.raw`Hitting would bust you (\d+)% of the time(?:, which is worse|, and a bust loses whatever the dealer does)?`]:
    (n, percent) => n.play === 'stand' && youBust(n, percent),
  [String.raw`That is poor, but hitting is worse: it busts you (\d+)% of the time(, and ties lose here)?`]: (
    n,
    percent,
    ties,
  ) =>
    n.play === 'stand' && n.values.stand < 0 && youBust(n, percent) && !!ties === (n.rules.ties === 'dealer'),
  [`Leave the risk to the dealer, who busts ${SHOWING}`]: (n, ...rest) =>
    n.play === 'stand' && dealerBusts(n, ...rest),
  [`One card cannot bust you, and the dealer busts (?:only )?${SHOWING}`]: (n, ...rest) =>
    safe(n) && dealerBusts(n, ...rest),
  [String.raw`A ten, the likeliest card, gives you (\d+), which wins (\d+)% of the time against an? (\w+)`]: (
    n,
    held,
    ...rest
  ) => +held === total(handOf([...n.spot.cards, 'T'])) && held <= 21 && wins(n, held, ...rest),
  'With that one card you win more often than you lose, so bet more': (n) =>
    n.play === 'double' && n.values.double > 0,
  'The extra bet wins more often than it loses, and comes back if the dealer has blackjack': (n) =>
    n.play === 'double' &&
    n.values.double + n.blackjack > 0 &&
    n.blackjack > 0 &&
    n.rules.dealerBlackjackTakes === 'original-bet',
  'Together, two aces are only soft 12': (n) => n.play === 'split' && totalName(n.hand) === 'soft 12',
  [String.raw`Apart, each starts from 11, and (\d+)% of cards turn it into 21`]: (n, percent) =>
    isPercent(
      percent,
      n.next((_, value) => value === 10),
    ),
  [String.raw`As (hard \d+) this hand (is ahead|loses money), (?:but|while) two hands that start from (\d+) (make more|make money|lose less)`]:
    (n, name, now, pair, then) =>
      n.play === 'split' &&
      name === totalName(n.hand) &&
      2 * pair === total(n.hand) &&
      n.values.split > Math.max(n.values.hit, n.values.stand, n.values.double ?? -9) &&
      (now === 'is ahead') === Math.max(n.values.hit, n.values.stand, n.values.double ?? -9) >= 0 &&
      (then === 'lose less') === n.values.split < 0,
  [`The dealer busts ${SHOWING}(, and you may double after splitting)?`]: (n, percent, up, doubles) =>
    dealerBusts(n, percent, up) && (!doubles || n.rules.doubleAfterSplit),
  [String.raw`The dealer busts or gets no further than (\d+) about ${SHOWING}`]: (n, most, ...rest) =>
    wins(n, +most + 1, ...rest),
  [String.raw`A ten would give either hand (\d+), where a ten on (\d+) is a bust`]: (n, made, held) =>
    +held === total(n.hand) && held > 11 && +made === held / 2 + 10,
  [String.raw`A ten would give either hand (\d+), which wins (\d+)% of the time against an? (\w+)`]: (
    n,
    made,
    ...rest
  ) => +made === total(n.hand) / 2 + 10 && wins(n, made, ...rest),
  [String.raw`The dealer has blackjack (\d+)% of the time, and surrender saves half your bet even then`]: (
    n,
    percent,
  ) => isPercent(percent, n.blackjack) && n.rules.surrender.startsWith('early'),
  [String.raw`Hitting busts you (\d+)% of the time, and the dealer busts only ${SHOWING}`]: (
    n,
    bust,
    ...rest
  ) => bust > 0 && youBust(n, bust) && dealerBusts(n, ...rest),
  [String.raw`Playing on loses (just over )?([\d.]+)¢ per \$1 bet on average, and giving up loses ([\d.]+)¢`]:
    (n, over, on, off) =>
      n.play === 'surrender' &&
      (over ? on === off : +on > +off) &&
      Math.abs(+on + 100 * bestOther(n.values, 'surrender')) <= 0.05 &&
      Math.abs(+off + 100 * n.values.surrender) <= 0.05,
  [String.raw`These are worth more together, as (\w+ \d+), than split`]: (n, name) =>
    name === totalName(n.hand) &&
    n.values.split < Math.max(n.values.hit, n.values.stand, n.values.double ?? -9),
  [String.raw`You cannot (\w+) (.+), so (?:this is (\w+ \d+)|(\w+))`]: (n, play, obstacle, name, instead) =>
    (name ? name === totalName(n.hand) : instead === n.play) &&
    {
      'with more than two cards': ['notFirstTwoCards'],
      'after a split': ['noDoubleAfterSplit', 'noSurrenderAfterSplit'],
      'split aces': ['splitAcesGetOneCard'],
      'aces again': ['noResplitAces'],
      'into any more hands': ['handLimit'],
      'without the money for another bet': ['noFunds'],
    }[obstacle].includes(spotRefusal(n.rules, n.spot, play)),
  'It is a close call': (n) => n.values[n.play] - bestOther(n.values, n.play) < 0.01,
}).map(([pattern, holds]) => ({ pattern: new RegExp(`^${pattern}$`), holds }));

/** Every two-card hand as dealt, unfunded and after splits, and three-card hands of every total. */
function spotsAgainst(rules, up) {
  const pairs = VALUES.flatMap((first, at) => VALUES.slice(at).map((second) => [first, second]));
  return [
    ...[...pairs, ['K', 'J']].flatMap((cards) => [
      { cards, up, hands: 1, funded: true },
      { cards, up, hands: 1, funded: false },
      { cards, up, hands: 2, funded: true },
      ...(cards[0] === cards[1] && rules.decks > 1
        ? [{ cards, up, hands: rules.maxHands, funded: true }]
        : []),
    ]),
    ...['A 2', '2 3', '6 4'].flatMap((cards) =>
      VALUES.map((card) => ({ cards: [...cards.split(' '), card], up, hands: 1, funded: true })),
    ),
  ].filter((spot) => legalPlays(rules, spot).length > 1);
}

/** Reads a rule of thumb back into a play for each upcard. */
function readRule(text) {
  const plays = [];
  for (const clause of text.split(/[,;] (?=[a-z]+ [a-z])/)) {
    const [, play, list] = /^(?:always |otherwise )?(\w+)(?: against (?:an? )?(.+))?$/.exec(clause);
    for (const item of (list ?? '2 to ace').split(/, | and /)) {
      const [from, to = from] = item.split(' to ').map((name) => UPCARDS.indexOf(upOf(name)));
      for (let column = from; column <= to; column++) plays[column] ??= play;
    }
  }
  return plays;
}

test.each([...PRESET_IDS, ...samples(anyRules, 8, 7)])(
  'every sentence is true for every cell: rules %#',
  (input) => {
    const rules = parseRules(input);
    const formula = deriveFormula(rules);
    for (const { kind, row } of CHART_ROWS) {
      const [name, text] = ruleOfThumb(formula, kind, row).split(': ');
      expect(name).toBe(rowName(kind, row));
      expect(readRule(text), text).toEqual(rowCells(formula, kind, row).map(({ plays }) => plays[0]));
    }
    const [untrue, cells] = [[], new Set()];
    for (const up of UPCARDS) {
      const endings = enumeration(rules, up).endings(less(fullCounts(rules.decks), up));
      for (const spot of spotsAgainst(rules, VALUES[up - 1])) {
        const n = numbers(rules, formula, spot, endings);
        const { rule, why } = reason(rules, formula, spot);
        cells.add(n.cell.id);
        if (!rule.startsWith(`${rowName(n.cell.kind, n.cell.row)}:`) || why.length > 330)
          untrue.push({ spot, rule, why });
        for (const sentence of why.slice(0, -1).split('. ')) {
          const plain = sentence.replace(' (blackjacks aside)', '');
          const leavesOutBlackjacks = n.blackjack > 0 && / (showing|against)/.test(plain);
          const claim = CLAIMS.find(({ pattern }) => pattern.test(plain));
          if (
            !claim?.holds(n, ...claim.pattern.exec(plain).slice(1)) ||
            leavesOutBlackjacks === (plain === sentence)
          ) {
            untrue.push(`${JSON.stringify(spot)} ${sentence}`);
          }
        }
      }
    }
    expect(untrue.slice(0, 4)).toEqual([]);
    expect(cells.size).toBe(formula.cells.length);
  },
  60_000,
);

test('a reason reads as a teacher would put it, and owns up to an exception', () => {
  const rules = parseRules('vegas');
  const formula = deriveFormula(rules);
  const spot = (cards, up) => ({ cards: cards.split(' '), up, hands: 1, funded: true });
  expect(reason(rules, formula, spot('9 3', '5'))).toEqual({
    rule: 'Hard 12: stand against 4 to 6, otherwise hit',
    why:
      'Hitting would bust you 31% of the time, and a bust loses whatever the dealer does. ' +
      'Leave the risk to the dealer, who busts 42% of the time with a 5 showing.',
  });
  const values = spotValues(rules, spot('7 5 4', 'T'));
  expect(bestPlay(values)).toBe('stand');
  expect(reason(rules, formula, spot('7 5 4', 'T'), values).why).toMatch(
    /With these exact cards standing is better, and also counts as right\.$/,
  );
  expect(reason(rules, formula, spot('7 7 7', 'T')).rule).toBe('21: always stand');
});

test('the price of playing on is that of the exact cards, or says that it is not', () => {
  const rules = parseRules({ base: 'vegas', surrender: 'late' });
  const formula = deriveFormula(rules);
  const why = (cards) => {
    const spot = { cards, up: 'T', hands: 1, funded: true };
    return reason(rules, formula, spot, spotValues(rules, spot)).why;
  };
  expect(why(['9', '6'])).toContain('Playing on loses 50.5¢');
  expect(why(['8', '7'])).toMatch(/Over all such hands, playing on loses 50\.3¢.* hitting is better/);
});
