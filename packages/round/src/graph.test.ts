import { PRESETS } from '@soft17/rules';
import { transition } from 'xstate';
import { expect, test } from 'vitest';
import {
  activeStates,
  microstepsOf,
  parseRecord,
  playScript,
  roundGraph,
  roundMachine,
  startRound,
} from './index.ts';

const { states, transitions } = roundGraph();
const after = (cards, moves = '') =>
  playScript(parseRecord({ rules: 'vegas', bankroll: 100, bets: [10], cards, moves })).snapshot;

test('the graph is plain data in which everything is named, described and connected', () => {
  expect(JSON.parse(JSON.stringify(roundGraph()))).toEqual({ states, transitions });
  const ids = states.map(({ id }) => id);
  expect(new Set(transitions.map(({ id }) => id)).size).toBe(transitions.length);
  for (const { source, target } of transitions) expect(ids).toEqual(expect.arrayContaining([source, target]));
  for (const { id, description } of [...states, ...transitions])
    expect(description, id).toMatch(/^[A-Z].+\.$/);
});

test('the graph uses every guard and action of the machine, and no other', () => {
  const { guards, actions } = roundMachine.implementations;
  expect(new Set(transitions.flatMap(({ guard }) => guard ?? []))).toEqual(new Set(Object.keys(guards)));
  const used = [...transitions.flatMap(({ actions }) => actions), ...states.flatMap(({ entry }) => entry)];
  expect(new Set(used)).toEqual(new Set(Object.keys(actions)));
});

test('a state knows its place', () => {
  expect(states.find(({ id }) => id === 'round.deal.firstCards')).toMatchObject({
    name: 'firstCards',
    parent: 'round.deal',
    initial: true,
    final: false,
    tags: ['needsCard'],
  });
  expect(states.find(({ id }) => id === 'round.settlement')).toMatchObject({ initial: false, final: true });
  expect(activeStates(startRound(PRESETS.vegas, 100))).toEqual(['round', 'round.bet']);
  expect(activeStates(after('T'))).toEqual(['round', 'round.deal', 'round.deal.upcard']);
});

test('an event is followed through every transition that it sets off', () => {
  const from = after('T 9 T 9');
  const steps = microstepsOf(from, { type: 'STAND' });
  expect(steps.map((step) => [step.transition, activeStates(step.snapshot).at(-1)])).toEqual([
    ['round.playerTurns.deciding:STAND:0', 'round.playerTurns.next'],
    ['round.playerTurns.next:always:1', 'round.playerTurns.finished'],
    ['round.playerTurns:done:0', 'round.dealerPlay.checking'],
    ['round.dealerPlay.checking:always:2', 'round.dealerPlay.finished'],
    ['round.dealerPlay:done:0', 'round.settlement'],
  ]);
  expect(transitions.map(({ id }) => id)).toEqual(
    expect.arrayContaining(steps.map((step) => step.transition)),
  );
  expect(steps.at(-1).snapshot.toJSON()).toEqual(
    transition(roundMachine, from, { type: 'STAND' })[0].toJSON(),
  );
});

test('a refused event takes no step', () => {
  expect(microstepsOf(after('T 9 6 9'), { type: 'SPLIT' })).toEqual([]);
  expect(microstepsOf(after('T 9 T 9', 'stand'), { type: 'HIT' })).toEqual([]);
});
