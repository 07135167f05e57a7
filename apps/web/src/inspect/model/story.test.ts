import { roundOf } from '@soft17/coach';
import { seededRandom } from '@soft17/rules';
import { expect, test } from 'vitest';
import { changesOf } from './changes.ts';
import { EXAMPLES, roundOfExample } from './examples.ts';
import { randomRound, randomRules } from './fixtures/random-rounds.ts';
import { storyOf } from './story.ts';
import { timelineOf } from './timeline.ts';

const stepsOf = (rules, cards, moves) =>
  timelineOf(roundOf({ rules, bankroll: 100, bets: [10], cards, moves }));

test.each([
  [
    'classic',
    'T 6 8 T',
    'stand',
    'The dealer draws on hard 16, because a dealer must draw on anything under 17.',
  ],
  [
    'vegas',
    'T 6 8 A',
    'stand',
    'The dealer draws on soft 17, because this table’s rule is “Dealer hits soft 17”.',
  ],
  ['classic', 'T 6 8 A', 'stand', 'The dealer stands on soft 17, as this table’s rule says.'],
  ['classic', 'T 6 8 5 K', 'hit', 'The dealer stops on hard 11, because no card could change a payout.'],
  ['classic', 'T 6 8 5 K', 'hit', 'The player busts with 28.'],
  ['classic', 'T 6 8 Ac', 'stand', 'The dealer turns over an ace of clubs, for soft 17.'],
  ['vegas', 'A 6 A 5 8', 'split', 'The player’s hand 1 has soft 19 and may take no more cards.'],
  ['vegas', '8 6 8 5 2 9', 'split stand', 'The player’s hand 2 gets a nine, for hard 17.'],
])('%s, %s, %s: %s', (rules, cards, moves, story) => {
  expect(stepsOf(rules, cards, moves).map(storyOf)).toContain(story);
});

// The results follow from each example's cards and the payouts in docs/rules.md.
const SHOWN = {
  'All six phases': ['The dealer busts with 23. The player wins $20.'],
  Resplit: ['The player splits again.', 'The player breaks even.'],
  Insurance: ['The dealer has blackjack. The player breaks even.'],
  'The refunded double': ['The dealer has blackjack. The player loses $10.'],
  'The dealer draws on soft 21': ['draws on soft 21, because this dealer counts every ace as 1', 'wins $10.'],
  'The dealer hits soft 17': [
    'draws on soft 17',
    'drew on soft 17, because this table’s rule is “Dealer hits soft 17”. The player loses $10.',
  ],
  'Three seats': ['so it is paid now', 'Seat 1 wins $15. Seat 2 loses $5. Seat 3 wins $20.'],
  'No hole card': ['a dealer’s blackjack would change a payout', 'The player wins $15.'],
};

test.each(EXAMPLES)('the example “$name” shows what it says', (example) => {
  const story = timelineOf(roundOfExample(example)).map(storyOf).join(' ');
  for (const words of SHOWN[example.name]) expect(story).toContain(words);
});

test('every step of any round has a whole sentence', () => {
  const random = seededRandom(3);
  const rounds = Array.from({ length: 60 }, () =>
    randomRound(randomRules(random), random, 1 + random.below(3)),
  );
  const stories = rounds.flatMap(timelineOf).map(storyOf);
  expect(stories.filter((story) => !/^[A-Z].+\.$/.test(story) || /undefined|NaN/.test(story))).toEqual([]);
});

test('a step lists what it changed, and nothing else', () => {
  const steps = stepsOf('classic', '8 6 8 5', 'split');
  expect(changesOf(steps.at(-1))).toEqual([
    { path: 'bankroll', from: '9000', to: '8000' },
    { path: 'seats[0].hands[0].cards', from: '8 8', to: '8' },
    { path: 'seats[0].hands[1].cards', from: undefined, to: '8' },
  ]);
  expect(changesOf(steps.at(-2))).toEqual([]);
});
