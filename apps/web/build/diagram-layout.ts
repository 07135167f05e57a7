// Puts the phases side by side in the shape of a screen, and joins them.
import type { Phase } from '@soft17/round';
import {
  type Box,
  centreOf,
  INITIAL_REACH,
  type Layout,
  type Point,
} from '../src/inspect/diagram/geometry.ts';
import { childrenOf, PHASES, ROOT, stateById, TRANSITIONS } from '../src/inspect/model/chart.ts';
import { labelSize, layOutPhase } from './diagram-phase.ts';

interface Place {
  rightOf?: Phase;
  below?: Phase[];
  centredOn?: Phase;
  /** ELK settles ties by chance, and another seed can give a narrower phase. */
  seed?: number;
}

/** Each phase stands next to those that it leads to. Left to itself, ELK strings them out twice as wide. */
const FLOOR_PLAN: Record<Phase, Place> = {
  bet: {},
  deal: { below: ['bet'] },
  playerTurns: { rightOf: 'deal' },
  splitHands: { rightOf: 'playerTurns', seed: 2 },
  dealerPlay: { rightOf: 'deal', below: ['playerTurns', 'splitHands'] },
  settlement: { rightOf: 'dealerPlay', centredOn: 'dealerPlay' },
};

const MARGIN = 12;
const GUTTER = 58;

const right = (box: Box) => box.x + box.width;
const bottom = (box: Box) => box.y + box.height;
const moved = <Shape extends Point>(shape: Shape, by: Point): Shape => ({
  ...shape,
  x: shape.x + by.x,
  y: shape.y + by.y,
});

/** A straight line across the gutter between two phases, half way along the stretch where they face. */
function bridge(from: Box, to: Box): Point[] {
  const x = Math.round((Math.max(from.x, to.x) + Math.min(right(from), right(to))) / 2);
  const y = Math.round((Math.max(from.y, to.y) + Math.min(bottom(from), bottom(to))) / 2);
  if (to.x > right(from)) return [right(from), to.x].map((x) => ({ x, y }));
  if (from.x > right(to)) return [from.x, right(to)].map((x) => ({ x, y }));
  return [bottom(from), to.y].map((y) => ({ x, y }));
}

/** Turns a route that runs down out of its phase towards the phase on the right, once no state is in the way. */
function onwards({ route, label }: Layout['transitions'][string], neighbours: Box[], to: Box): Point[] {
  const exit = route[route.length - 1];
  const blocked = neighbours.some((box) => right(box) > exit.x && bottom(box) > bottom(label));
  const y = (blocked ? exit.y : bottom(label)) + 2 * MARGIN;
  return [...route.slice(0, -1), { x: exit.x, y }, { x: to.x, y }];
}

export async function layOut(): Promise<Layout> {
  const states: Layout['states'] = {};
  const transitions: Layout['transitions'] = {};
  const boxOf = (phase: Phase) => states[`${ROOT.id}.${phase}`];

  for (const phase of PHASES) {
    const { rightOf, below = [], centredOn, seed = 1 } = FLOOR_PLAN[phase.name as Phase];
    const { width, height, ...inside } = await layOutPhase(phase, seed);
    const corner = {
      x: rightOf ? right(boxOf(rightOf)) + GUTTER : MARGIN,
      y: centredOn
        ? Math.round(centreOf(boxOf(centredOn)).y - height / 2)
        : Math.max(INITIAL_REACH + MARGIN / 2, ...below.map((above) => bottom(boxOf(above)) + GUTTER)),
    };
    states[phase.id] = { ...corner, width, height };
    for (const [id, box] of Object.entries(inside.states)) states[id] = moved(box, corner);
    for (const [id, { route, label }] of Object.entries(inside.transitions)) {
      transitions[id] = { route: route.map((point) => moved(point, corner)), label: moved(label, corner) };
    }
  }

  for (const transition of TRANSITIONS.filter(({ target }) => PHASES.some(({ id }) => id === target))) {
    const { id, source, target } = transition;
    if (id in transitions) {
      const neighbours = childrenOf(stateById.get(source)?.parent ?? '').map(({ id }) => states[id]);
      transitions[id] = { ...transitions[id], route: onwards(transitions[id], neighbours, states[target]) };
    } else {
      const [start, end] = bridge(states[source], states[target]);
      const size = labelSize(transition);
      const x = Math.round((start.x + end.x - size.width) / 2);
      const y = Math.round((start.y + end.y - size.height) / 2);
      transitions[id] = { route: [start, end], label: { x, y, ...size } };
    }
  }

  const boxes = Object.values(states);
  const [width, height] = [right, bottom].map((edge) => Math.max(...boxes.map(edge)) + MARGIN);
  return { width, height, states, transitions };
}
