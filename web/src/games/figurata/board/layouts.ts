// Where the cards lie (F2, O1). Lengths are in cards, and number 1 comes first.
import { cross, dot, type Point, subtract } from "../../../geometry/vector";
import type { Layout } from "../../../net/protocol";
import type { FigurataOptions } from "../protocol";

export type CardCount = FigurataOptions["cards"];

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
  const span = Math.max(lengths.length, ...lengths);
  const top = (span - lengths.length) / 2;
  const row = (length: number, y: number) =>
    Array.from({ length }, (_, index) => ({ x: (span - length) / 2 + index, y: top + y, tilt: 0 }));
  return { span, places: lengths.flatMap(row) };
}

/** A whole ring, clockwise from the top, from its first quarter. */
function ring(quarter: Point[]): Point[] {
  const turned = (points: Point[]) => points.map(([x, y]): Point => [-y, x]);
  const half = [...quarter, ...turned(quarter)];
  return [...half, ...turned(turned(half))];
}

/** The points are measured from the middle card. */
function aroundMiddle(points: Point[]): Arrangement {
  const radius = Math.max(...points.flat());
  return {
    span: 2 * radius + 1,
    places: points.map(([x, y]) => ({ x: x + radius, y: y + radius, tilt: 0 })),
  };
}

// biome-ignore format: a ring a line
const RINGS = {
  of4: ring([[0.52, -0.52]]),
  of8: ring([[0, -1.5], [1.05, -1.05]]),
  of12: ring([[0, -2.2], [1.02, -2.04], [2.04, -1.02]]),
  of16: ring([[0, -3], [1.1, -2.8], [2.1, -2.1], [2.8, -1.1]]),
};

// biome-ignore format: roughly a row of cards a line
const SCATTERED: [number, number, number][] = [
  [0.2, 0.25, -6], [1.4, 0, 4], [2.75, 0.3, -3], [3.9, 0.05, 6], [5.2, 0.35, -5],
  [0, 1.55, 5], [1.2, 1.25, -4], [2.35, 1.6, 6], [3.7, 1.35, -6], [4.9, 1.6, 3],
  [0.4, 2.8, -3], [1.65, 2.7, 5], [3, 2.75, -5], [4.15, 2.7, 4], [5.3, 2.9, -6],
  [0.05, 4, 6], [1.3, 3.9, -6], [2.45, 4.1, 3], [3.7, 3.9, -4], [5, 4.1, 5],
  [0.45, 5.2, -4], [1.7, 5.15, 5], [2.9, 5.3, -6], [4.05, 5.15, 4], [5.25, 5.3, -3],
];

/** The top left corner of the scattered cards, `side` by `side`. */
function scattered(side: number): Arrangement {
  const corner = SCATTERED.filter((_, index) => index % 5 < side && index < 5 * side);
  const places = corner.map(([x, y, tilt]) => ({ x, y, tilt }));
  return { span: Math.max(...places.flatMap(({ x, y }) => [x, y])) + 1, places };
}

export const ARRANGEMENTS: Record<CardCount, Record<Layout, Arrangement>> = {
  9: {
    grid: centredRows([3, 3, 3]),
    diamond: centredRows([1, 2, 3, 2, 1]),
    rings: aroundMiddle([...RINGS.of8, [0, 0]]),
    scattered: scattered(3),
  },
  16: {
    grid: centredRows([4, 4, 4, 4]),
    diamond: centredRows([1, 4, 6, 4, 1]),
    rings: aroundMiddle([...RINGS.of12, ...RINGS.of4]),
    scattered: scattered(4),
  },
  25: {
    grid: centredRows([5, 5, 5, 5, 5]),
    diamond: centredRows([1, 3, 5, 7, 5, 3, 1]),
    rings: aroundMiddle([...RINGS.of16, ...RINGS.of8, [0, 0]]),
    scattered: scattered(5),
  },
};

/** The host's layout, or the grid where a table of `side` pixels would make its cards too small. */
export function arrange(cards: CardCount, layout: Layout, side: number): Arrangement {
  const { grid, [layout]: wanted } = ARRANGEMENTS[cards];
  return side / wanted.span >= SMALLEST_CARD ? wanted : grid;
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
