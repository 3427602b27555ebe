import deck from "@package/sdk/pieces.json";
import { add, magnitude, type Point, rotate, toRadians } from "../../../geometry/vector";
import { pivotOf, type Transform } from "../../../gestures/transform";
import { type Body, bodyOf } from "./geometry";

export interface Placement extends Transform {
  readonly piece: string;
}

const outlines = new Map<string, readonly Point[]>(
  Object.entries(deck).map(([id, corners]) => [id, corners.map(([x = 0, y = 0]) => [x, y])]),
);

export const PIECE_IDS = [...outlines.keys()];

/** The corners around the pivot, at true size on a canvas of side 1. */
export function outline(piece: string): readonly Point[] {
  const corners = outlines.get(piece);
  if (!corners) throw new Error(`There is no piece “${piece}”.`);
  return corners;
}

export function placedOutline(placement: Placement): Point[] {
  const angle = toRadians(placement.angle);
  return outline(placement.piece).map((corner) => add(pivotOf(placement), rotate(corner, angle)));
}

const bodies = new WeakMap<Placement, Body>();

/** Worked out once for a piece that lies still, since every frame of a drag tests against it. */
export function placedBody(placement: Placement): Body {
  const body = bodies.get(placement) ?? bodyOf(placedOutline(placement));
  bodies.set(placement, body);
  return body;
}

/** The radius of the circle around the pivot that holds the piece. */
export const reach = (piece: string): number => Math.max(...outline(piece).map(magnitude));

const pointLists = new Map(
  PIECE_IDS.map((id) => [
    id,
    outline(id)
      .map(([x, y]) => `${x},${y}`)
      .join(" "),
  ]),
);

/** For an SVG polygon. Spelled out once, since every frame of a drag asks for them. */
export const points = (piece: string): string | undefined => pointLists.get(piece);
