/**
 * Whether pieces may lie as they do (S4). The server forgives a sliver of overlap. Here even a touch
 * counts, so whatever passes here passes there.
 */
import { type Bounds, boundsOf, distance, nearestOnSegment, type Point } from "../../../geometry/vector";

interface Edge extends Bounds {
  readonly from: Point;
  readonly to: Point;
}

/** An outline, prepared for the hundreds of tests that one frame of a drag can take. */
export interface Body extends Bounds {
  readonly edges: readonly Edge[];
}

/** Far below what can be seen, and far above the error of floats. */
const HAIR = 1e-12;

export function bodyOf(corners: readonly Point[]): Body {
  const edges = corners.map((to, index) => {
    const from = corners.at(index - 1) ?? to;
    return { from, to, ...boundsOf([from, to]) };
  });
  return { edges, ...boundsOf(corners) };
}

/**
 * Whether `body`, moved by (dx, dy), touches or overlaps `other`. This is the inner loop of a drag, so it
 * works on coordinates and makes no points.
 */
export function collides(body: Body, dx: number, dy: number, other: Body): boolean {
  if (apart(body, dx, dy, other)) return false;
  const facing = other.edges.filter((edge) => !apart(body, dx, dy, edge));
  for (const edge of body.edges) {
    if (apart(edge, dx, dy, other)) continue;
    for (const otherEdge of facing) if (edgesMeet(edge, dx, dy, otherEdge)) return true;
  }
  // With no edges meeting, either one lies wholly within the other or they are apart.
  return holds(other, body, dx, dy) || holds(body, other, -dx, -dy);
}

/** How far a point is from the body: 0 inside it. */
export function gap(body: Body, point: Point): number {
  if (contains(body, ...point)) return 0;
  return Math.min(...body.edges.map(({ from, to }) => distance(point, nearestOnSegment(from, to, point))));
}

function apart(box: Bounds, dx: number, dy: number, other: Bounds): boolean {
  return (
    box.left + dx > other.right + HAIR ||
    box.right + dx < other.left - HAIR ||
    box.top + dy > other.bottom + HAIR ||
    box.bottom + dy < other.top - HAIR
  );
}

function edgesMeet(edge: Edge, dx: number, dy: number, other: Edge): boolean {
  return !apart(edge, dx, dy, other) && straddles(edge, dx, dy, other) && straddles(other, -dx, -dy, edge);
}

/** Whether the moved edge reaches the line through `line`. */
function straddles({ from, to }: Edge, dx: number, dy: number, line: Edge): boolean {
  const one = side(line, from[0] + dx, from[1] + dy);
  const other = side(line, to[0] + dx, to[1] + dy);
  return Math.min(one, other) <= HAIR && Math.max(one, other) >= -HAIR;
}

function side({ from, to }: Edge, x: number, y: number): number {
  return (to[0] - from[0]) * (y - from[1]) - (to[1] - from[1]) * (x - from[0]);
}

function holds(outer: Body, inner: Body, dx: number, dy: number): boolean {
  const corner = inner.edges[0]?.from;
  return corner !== undefined && contains(outer, corner[0] + dx, corner[1] + dy);
}

function contains(body: Body, x: number, y: number): boolean {
  let inside = false;
  for (const { from, to } of body.edges) {
    if (from[1] > y === to[1] > y) continue;
    if (x < from[0] + ((y - from[1]) * (to[0] - from[0])) / (to[1] - from[1])) inside = !inside;
  }
  return inside;
}
