/**
 * Whether pieces may lie as they do (S4). The server forgives a sliver of overlap. Here even a touch
 * counts, so whatever passes here passes there.
 */
import { distance, type Spot } from "../../../gestures/plane";

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

interface Edge extends Box {
  readonly from: Spot;
  readonly to: Spot;
}

/** An outline, prepared for the hundreds of tests that one frame of a drag can take. */
export interface Body extends Box {
  readonly edges: readonly Edge[];
}

/** Far below what can be seen, and far above the error of floats. */
const HAIR = 1e-12;

export function boxAround(corners: readonly Spot[]): Box {
  const xs = corners.map(({ x }) => x);
  const ys = corners.map(({ y }) => y);
  return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
}

export function bodyOf(corners: readonly Spot[]): Body {
  const edges = corners.map((to, index) => {
    const from = corners.at(index - 1) ?? to;
    return { from, to, ...boxAround([from, to]) };
  });
  return { edges, ...boxAround(corners) };
}

/** Whether `body`, moved by (dx, dy), touches or overlaps `other`. */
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

/** How far a spot is from the body: 0 inside it. */
export function gap(body: Body, spot: Spot): number {
  if (contains(body, spot.x, spot.y)) return 0;
  return Math.min(...body.edges.map((edge) => distance(spot, nearestOn(edge, spot))));
}

function apart(box: Box, dx: number, dy: number, other: Box): boolean {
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
  const one = side(line, from.x + dx, from.y + dy);
  const other = side(line, to.x + dx, to.y + dy);
  return Math.min(one, other) <= HAIR && Math.max(one, other) >= -HAIR;
}

function side({ from, to }: Edge, x: number, y: number): number {
  return (to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x);
}

function holds(outer: Body, inner: Body, dx: number, dy: number): boolean {
  const corner = inner.edges[0]?.from;
  return corner !== undefined && contains(outer, corner.x + dx, corner.y + dy);
}

function contains(body: Body, x: number, y: number): boolean {
  let inside = false;
  for (const { from, to } of body.edges) {
    if (from.y > y === to.y > y) continue;
    if (x < from.x + ((y - from.y) * (to.x - from.x)) / (to.y - from.y)) inside = !inside;
  }
  return inside;
}

function nearestOn({ from, to }: Edge, spot: Spot): Spot {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const along = ((spot.x - from.x) * dx + (spot.y - from.y) * dy) / (dx * dx + dy * dy);
  const share = Math.min(1, Math.max(0, along));
  return { x: from.x + share * dx, y: from.y + share * dy };
}
