// Lays out the inside of one phase with ELK, from top to bottom in the order that its states are written.
import type { GraphState, GraphTransition } from '@soft17/round';
import Elk, { type ElkNode, type ElkShape } from 'elkjs/lib/elk.bundled.js';
import { type Box, type Layout, TITLE_HEIGHT } from '../src/inspect/diagram/geometry.ts';
import { FONT_SIZES, lettering, LINE_HEIGHT } from '../src/inspect/diagram/lettering.ts';
import { childrenOf, labelLines, leaving, titleOf } from '../src/inspect/model/chart.ts';

const widthOf = (text: string, size: number, padding: number) =>
  lettering(text, size).textLength + 2 * padding;

export function labelSize(transition: GraphTransition) {
  const lines = labelLines(transition);
  return {
    width: Math.max(...lines.map((line) => widthOf(line, FONT_SIZES.label, 2))),
    height: lines.length * LINE_HEIGHT + 4,
  };
}

const OPTIONS = {
  'elk.algorithm': 'layered',
  'elk.direction': 'DOWN',
  'elk.edgeRouting': 'ORTHOGONAL',
  'elk.portConstraints': 'FIXED_SIDE',
  'elk.padding': `[top=${TITLE_HEIGHT},left=10,bottom=12,right=10]`,
  'elk.layered.nodePlacement.strategy': 'NETWORK_SIMPLEX',
  'elk.layered.compaction.postCompaction.strategy': 'EDGE_LENGTH',
  'elk.layered.spacing.nodeNodeBetweenLayers': '11',
  'elk.layered.spacing.edgeNodeBetweenLayers': '11',
  'elk.layered.spacing.edgeEdgeBetweenLayers': '6',
  'elk.spacing.nodeNode': '10',
  'elk.spacing.edgeNode': '8',
  'elk.spacing.edgeEdge': '6',
  'elk.spacing.nodeSelfLoop': '16',
};

const boxOf = ({ x = 0, y = 0, width = 0, height = 0 }: ElkShape): Box => ({
  x: Math.round(x),
  y: Math.round(y),
  width: Math.round(width),
  height: Math.round(height),
});

/** From the phase's own corner. A transition that leaves the phase is routed as far as its bottom. */
export async function layOutPhase(phase: GraphState, seed: number): Promise<Layout> {
  const states = childrenOf(phase.id);
  if (states.length === 0) {
    return { width: widthOf(titleOf(phase), FONT_SIZES.phase, 22), height: 44, states: {}, transitions: {} };
  }
  const transitions = states.flatMap(({ id }) => leaving(id));
  const place = (id: string) => states.findIndex((state) => state.id === id);
  const exits = transitions.filter(({ target }) => place(target) < 0);
  // ELK is given each way back turned round, so that it never has to choose how to break a cycle.
  const goesBack = ({ source, target }: GraphTransition) =>
    place(target) >= 0 && place(target) < place(source);
  const node: ElkNode = {
    id: phase.id,
    layoutOptions: { ...OPTIONS, 'elk.randomSeed': String(seed) },
    children: states.map(({ id, name }) => ({
      id,
      width: widthOf(name, FONT_SIZES.state, 11),
      height: 26,
    })),
    ports: exits.map(({ id }) => ({ id: `${id} exit`, layoutOptions: { 'elk.port.side': 'SOUTH' } })),
    edges: transitions.map((transition) => {
      const { id, source, target } = transition;
      const ends = [source, exits.includes(transition) ? `${id} exit` : target];
      const [from, to] = goesBack(transition) ? ends.reverse() : ends;
      const label = {
        text: id,
        ...labelSize(transition),
        layoutOptions: { 'elk.edgeLabels.inline': 'true' },
      };
      return { id, sources: [from], targets: [to], labels: [label] };
    }),
  };
  // ELK places ports only on a node that has a parent.
  const { children: [done] = [] } = await new Elk().layout({ id: 'parent', children: [node] });
  const routed = (done.edges ?? []).map(({ id, sections: [section] = [], labels: [label] = [] }, at) => {
    const corners = [section.startPoint, ...(section.bendPoints ?? []), section.endPoint];
    const route = corners.map(({ x, y }) => ({ x: Math.round(x), y: Math.round(y) }));
    return [id, { route: goesBack(transitions[at]) ? route.reverse() : route, label: boxOf(label) }] as const;
  });
  return {
    ...boxOf(done),
    states: Object.fromEntries((done.children ?? []).map((child) => [child.id, boxOf(child)])),
    transitions: Object.fromEntries(routed),
  };
}
