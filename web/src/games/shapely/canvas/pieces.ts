import deck from "@package/sdk/pieces.json";
import { type Pose, radians, type Spot } from "../../../gestures/plane";
import type { Polygon } from "../Shape";
import { type Body, bodyOf } from "./geometry";

export interface Placement extends Pose {
  readonly piece: string;
}

const outlines = new Map<string, readonly Spot[]>(
  Object.entries<Polygon>(deck).map(([id, corners]) => [id, corners.map(([x = 0, y = 0]) => ({ x, y }))]),
);

export const PIECE_IDS = [...outlines.keys()];

/** The corners around the pivot, at true size on a canvas of side 1. */
export function outline(piece: string): readonly Spot[] {
  const corners = outlines.get(piece);
  if (!corners) throw new Error(`There is no piece “${piece}”.`);
  return corners;
}

export function placedOutline({ piece, x, y, angle }: Placement): Spot[] {
  const cos = Math.cos(radians(angle));
  const sin = Math.sin(radians(angle));
  return outline(piece).map((corner) => ({
    x: x + corner.x * cos - corner.y * sin,
    y: y + corner.x * sin + corner.y * cos,
  }));
}

const bodies = new WeakMap<Placement, Body>();

/** Worked out once for a piece that lies still, since every frame of a drag tests against it. */
export function placedBody(placement: Placement): Body {
  const body = bodies.get(placement) ?? bodyOf(placedOutline(placement));
  bodies.set(placement, body);
  return body;
}

export const polygonOf = (placement: Placement): Polygon =>
  placedOutline(placement).map(({ x, y }) => [x, y]);

/** The radius of the circle around the pivot that holds the piece. */
export const reach = (piece: string): number =>
  Math.max(...outline(piece).map(({ x, y }) => Math.hypot(x, y)));

const pointLists = new Map(
  PIECE_IDS.map((id) => [
    id,
    outline(id)
      .map(({ x, y }) => `${x},${y}`)
      .join(" "),
  ]),
);

/** For an SVG polygon. Spelled out once, since every frame of a drag asks for them. */
export const points = (piece: string): string | undefined => pointLists.get(piece);
