// Where the 25 cards lie (F2). Lengths are in cards, and number 1 comes first.
import { cross, dot, type Point, subtract } from "../../../geometry/vector";
import type { Layout } from "../../../net/protocol";

export interface Place {
  x: number;
  y: number;
  /** In degrees, and slight: a figure has a fixed "up". */
  tilt: number;
}

/** Places on a square table whose side is `span` cards. `x` and `y` are a card's top left corner. */
export interface Arrangement {
  span: number;
  places: Place[];
}

/** The smallest card that a finger can be asked to hit, in pixels. */
export const SMALLEST_CARD = 44;

function centredRows(lengths: number[]): Arrangement {
  const span = lengths.length;
  const row = (length: number, y: number) =>
    Array.from({ length }, (_, index) => ({ x: (span - length) / 2 + index, y, tilt: 0 }));
  return { span, places: lengths.flatMap(row) };
}

/** A whole ring, clockwise from the top, from its first quarter. */
function ring(quarter: Point[]): Point[] {
  const turned = (points: Point[]) => points.map(([x, y]): Point => [-y, x]);
  const half = [...quarter, ...turned(quarter)];
  return [...half, ...turned(turned(half))];
}

// biome-ignore format: a ring a line
const RINGS: Point[] = [
  ...ring([[0, -3], [1.1, -2.8], [2.1, -2.1], [2.8, -1.1]]),
  ...ring([[0, -1.5], [1.05, -1.05]]),
  [0, 0],
];

// biome-ignore format: roughly a row of cards a line
const SCATTERED: [number, number, number][] = [
  [0.2, 0.25, -6], [1.4, 0, 4], [2.75, 0.3, -3], [3.9, 0.05, 6], [5.2, 0.35, -5],
  [0, 1.55, 5], [1.2, 1.25, -4], [2.35, 1.6, 6], [3.7, 1.35, -6], [4.9, 1.6, 3],
  [0.4, 2.8, -3], [1.65, 2.7, 5], [3, 2.75, -5], [4.15, 2.7, 4], [5.3, 2.9, -6],
  [0.05, 4, 6], [1.3, 3.9, -6], [2.45, 4.1, 3], [3.7, 3.9, -4], [5, 4.1, 5],
  [0.45, 5.2, -4], [1.7, 5.15, 5], [2.9, 5.3, -6], [4.05, 5.15, 4], [5.25, 5.3, -3],
];

export const ARRANGEMENTS: Record<Layout, Arrangement> = {
  grid: centredRows([5, 5, 5, 5, 5]),
  diamond: centredRows([1, 3, 5, 7, 5, 3, 1]),
  rings: { span: 7, places: RINGS.map(([x, y]) => ({ x: x + 3, y: y + 3, tilt: 0 })) },
  scattered: { span: 6.3, places: SCATTERED.map(([x, y, tilt]) => ({ x, y, tilt })) },
};

/** The host's layout, or the grid where a table of `side` pixels would make its cards too small. */
export function arrange(layout: Layout, side: number): Arrangement {
  const wanted = ARRANGEMENTS[layout];
  return side / wanted.span >= SMALLEST_CARD ? wanted : ARRANGEMENTS.grid;
}

/** The number that an arrow key leads to: the nearest card that way, with a straight line preferred. */
export function neighbour(places: Place[], numbers: number[], from: number, arrow: Point): number {
  const start = places[from - 1];
  let best = { number: from, cost: Number.POSITIVE_INFINITY };
  for (const number of numbers) {
    const place = places[number - 1];
    if (!start || !place) continue;
    const offset = subtract([place.x, place.y], [start.x, start.y]);
    const ahead = dot(offset, arrow);
    const cost = ahead + 2 * Math.abs(cross(offset, arrow));
    if (ahead > 0.5 && cost < best.cost) best = { number, cost };
  }
  return best.number;
}
