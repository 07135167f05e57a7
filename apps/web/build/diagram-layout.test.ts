import { describe, expect, test } from 'vitest';
import { FONT_SIZES, lettering } from '../src/inspect/diagram/lettering.ts';
import { PHASES, stateById, STATES, titleOf, TRANSITIONS } from '../src/inspect/model/chart.ts';
import { layOut } from './diagram-layout.ts';

const { width, height, states, transitions } = await layOut();

const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
const contains = (outer, { x, y, width = 0, height = 0 }) =>
  x >= outer.x && y >= outer.y && x + width <= outer.x + outer.width && y + height <= outer.y + outer.height;
const grown = ({ x, y, width, height }, by) => ({
  x: x - by,
  y: y - by,
  width: width + 2 * by,
  height: height + 2 * by,
});
const piecesOf = (route) =>
  route.slice(1).map((to, at) => ({
    x: Math.min(to.x, route[at].x),
    y: Math.min(to.y, route[at].y),
    width: Math.abs(to.x - route[at].x),
    height: Math.abs(to.y - route[at].y),
  }));

const leaves = STATES.filter(({ id }) => !STATES.some(({ parent }) => parent === id));
const solids = [
  ...leaves.map(({ id }) => ({ id, box: states[id] })),
  ...TRANSITIONS.map(({ id }) => ({ id, box: transitions[id].label })),
];
const clashes = (items) =>
  items.flatMap((a, at) => items.slice(0, at).flatMap((b) => (overlap(a.box, b.box) ? [[a.id, b.id]] : [])));

test('no label or state overlaps another, and no phase another', () => {
  expect(clashes(solids)).toEqual([]);
  expect(clashes(PHASES.map(({ id }) => ({ id, box: states[id] })))).toEqual([]);
});

test('every state lies within its parent, and no label lies across the border of a phase', () => {
  for (const { id, parent } of STATES) {
    expect(contains(states[parent] ?? { x: 0, y: 0, width, height }, states[id]), id).toBe(true);
  }
  for (const { id, source } of TRANSITIONS) {
    const touched = PHASES.filter((phase) => overlap(states[phase.id], transitions[id].label));
    const home = PHASES.filter((phase) => phase.id === stateById.get(source).parent);
    expect(touched, id).toEqual(home);
    for (const phase of home) expect(contains(states[phase.id], transitions[id].label), id).toBe(true);
  }
});

test('a phase’s title stands clear of the dot above its initial state', () => {
  for (const { id, parent } of STATES.filter(({ id, initial }) => initial && id.split('.').length > 2)) {
    const title = lettering(titleOf(stateById.get(parent)), FONT_SIZES.phase).textLength;
    expect(states[id].x + states[id].width / 2 - (states[parent].x + title), id).toBeGreaterThan(36);
  }
});

test('its labels are over 9.5 px in the 900 by 535 window that a 1280 by 720 screen leaves', () => {
  expect(FONT_SIZES.label * Math.min(900 / width, 535 / height)).toBeGreaterThan(9.5);
});

describe.each(TRANSITIONS)('$id', ({ id, source, target }) => {
  const { route, label } = transitions[id];
  const pieces = piecesOf(route);

  test('runs squarely from its source to its target, by its label and through nothing else', () => {
    expect(contains(grown(states[source], 1), route[0])).toBe(true);
    expect(contains(grown(states[target], 1), route.at(-1))).toBe(true);
    expect(pieces.filter(({ width, height }) => width > 0 && height > 0)).toEqual([]);
    expect(pieces.some((piece) => overlap(grown(piece, 3), label))).toBe(true);
    const crossed = solids.filter(
      (solid) => solid.id !== id && pieces.some((piece) => overlap(piece, grown(solid.box, -1))),
    );
    expect(crossed).toEqual([]);
  });
});

test('it reads in play order: each phase is below or to the right of the one before, and starts at its top', () => {
  PHASES.slice(1).forEach(({ id }, at) => {
    const [box, before] = [states[id], states[PHASES[at].id]];
    expect(box.x > before.x + before.width || box.y > before.y + before.height, id).toBe(true);
  });
  for (const { id, parent } of STATES.filter(({ initial }) => initial)) {
    const siblings = STATES.filter((state) => state.parent === parent);
    expect(states[id].y, id).toBe(Math.min(...siblings.map((state) => states[state.id].y)));
  }
});
