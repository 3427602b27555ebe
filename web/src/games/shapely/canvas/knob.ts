import { type Point, step, toRadians } from "../../../geometry/vector";
import { pivotOf } from "../../../gestures/transform";
import { gap } from "./geometry";
import { type Placement, placedBody, reach } from "./pieces";

/** The handle's reach for a finger, in canvas sides: 44 px across on a small phone. */
export const KNOB_REACH = 0.07;
/** From the piece's own "up", in the order of preference. */
const DIRECTIONS = [-90, -45, -135, 0, 180, 45, 135, 90];

export const ringRadius = (piece: string): number => reach(piece) + KNOB_REACH;

/** Where the turning handle sits on its ring: on the canvas, and if it can be, off the other pieces. */
export function knobSpot(at: Placement, others: readonly Placement[]): Point {
  const bodies = others.map(placedBody);
  const room = (spot: Point) => {
    const [x, y] = spot;
    const toEdge = Math.min(x, y, 1 - x, 1 - y) - KNOB_REACH / 2;
    return toEdge < 0 ? toEdge : Math.min(KNOB_REACH, ...bodies.map((body) => gap(body, spot)));
  };
  const spots = DIRECTIONS.map((direction) =>
    step(pivotOf(at), toRadians(at.angle + direction), ringRadius(at.piece)),
  );
  return spots.reduce((best, spot) => (room(spot) > room(best) ? spot : best));
}
