// The diagram's layout, which the build works out.

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

export interface Layout {
  readonly width: number;
  readonly height: number;
  readonly states: Record<string, Box>;
  readonly transitions: Record<string, { readonly route: readonly Point[]; readonly label: Box }>;
}

/** The room at the top of a phase for its title. */
export const TITLE_HEIGHT = 34;

/** How far the dot and arrow that mark an initial state reach above it. */
export const INITIAL_REACH = 20;

export const centreOf = ({ x, y, width, height }: Box): Point => ({ x: x + width / 2, y: y + height / 2 });

/** The smallest box that holds both. */
export function around(a: Box, b: Box): Box {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  return {
    x,
    y,
    width: Math.max(a.x + a.width, b.x + b.width) - x,
    height: Math.max(a.y + a.height, b.y + b.height) - y,
  };
}

const CORNER_RADIUS = 6;

/** A route of level and upright lines as an SVG path, with its corners rounded. */
export function pathAlong(route: readonly Point[]): string {
  const towards = (corner: Point, other: Point) => {
    const near = (from: number, to: number) =>
      from + Math.sign(to - from) * Math.min(CORNER_RADIUS, Math.abs(to - from) / 2);
    return `${near(corner.x, other.x)} ${near(corner.y, other.y)}`;
  };
  const pieces = route.map((point, at) => {
    const here = `${point.x} ${point.y}`;
    if (at === 0) return `M${here}`;
    if (at === route.length - 1) return `L${here}`;
    return `L${towards(point, route[at - 1])}Q${here} ${towards(point, route[at + 1])}`;
  });
  return pieces.join('');
}

/** The arrowhead at the end of a route, as an SVG path. */
export function arrowhead(route: readonly Point[]): string {
  const [from, { x, y }] = route.slice(-2);
  const [dx, dy] = [Math.sign(x - from.x), Math.sign(y - from.y)];
  return `M${x} ${y}l${-8 * dx - 4 * dy} ${-8 * dy - 4 * dx}l${8 * dy} ${8 * dx}Z`;
}
