/** Where a piece comes to rest when it cannot lie where it is wanted. */
import { clamp, distance, heading, type Point, step, toRadians, wrapDegrees } from "../../../geometry/vector";
import { pivotOf, type Transform, transformAt } from "../../../gestures/transform";
import { type Body, collides } from "./geometry";
import { type Placement, placedBody } from "./pieces";

/** Every place that is tried is rounded first, so what is sent is exactly what was tested. */
const GRID = 10_000;
const LONGEST_STEP = 0.016;
const SHORTEST_STEP = 0.0002;
/** Bounds the work of one frame. */
const MOST_STEPS = 80;
/** How far a blocked step may veer. Stopping short of 90° gives a little friction. */
const VEERS = [0, 25, -25, 50, -50, 70, -70, 84, -84].map(toRadians);
const RING_SPACING = 0.02;
/** A piece hops an obstacle once the far side is this much nearer to the finger. */
const HOP_RATIO = 0.45;

/**
 * The legal placement nearest to the wish, or null if the canvas has no room. A piece that comes `from`
 * somewhere stays on that side of an obstacle and slides along it, until it is carried well past.
 */
export function settle(wish: Placement, others: readonly Placement[], from?: Transform): Placement | null {
  const angle = Math.round(wrapDegrees(wish.angle) * 10) / 10;
  const room = new Room({ ...wish, angle }, others.map(placedBody));
  const goal = room.onCanvas(pivotOf(wish));
  const rest = room.isFree(goal) ? goal : room.restNear(goal, from ? pivotOf(from) : goal);
  return rest && { piece: wish.piece, ...transformAt(rest, angle) };
}

/** The places that the pivot of one piece, at one angle, can take among the others. */
class Room {
  private readonly body: Body;

  constructor(
    placement: Placement,
    private readonly obstacles: readonly Body[],
  ) {
    this.body = placedBody({ ...placement, x: 0, y: 0 });
  }

  onCanvas([x, y]: Point): Point {
    const { left, top, right, bottom } = this.body;
    return [onGrid(x, -left, 1 - right), onGrid(y, -top, 1 - bottom)];
  }

  isFree([x, y]: Point): boolean {
    return !this.obstacles.some((obstacle) => collides(this.body, x, y, obstacle));
  }

  restNear(goal: Point, from: Point): Point | null {
    const start = this.freeNear(from, Math.SQRT2);
    if (!start) return null;
    const rest = this.slide(start, goal);
    const beyond = this.freeNear(goal, distance(rest, goal) * HOP_RATIO);
    return beyond ? this.slide(beyond, goal) : rest;
  }

  /** Searches rings of growing size. */
  private freeNear(centre: Point, within: number): Point | null {
    for (let ring = 0; ring * RING_SPACING <= within; ring++) {
      const count = Math.min(1 + ring * 7, 36);
      for (let index = 0; index < count; index++) {
        const spot = this.onCanvas(step(centre, toRadians((360 * index) / count), ring * RING_SPACING));
        if (this.isFree(spot)) return spot;
      }
    }
    return null;
  }

  /** Walks towards the goal in ever shorter steps, veering along whatever is in the way. */
  private slide(start: Point, goal: Point): Point {
    let at = start;
    let length = LONGEST_STEP;
    for (let steps = 0; steps < MOST_STEPS && length >= SHORTEST_STEP; steps++) {
      const next = this.advance(at, goal, length);
      if (next) at = next;
      else length /= 2;
    }
    return at;
  }

  private advance(at: Point, goal: Point, length: number): Point | null {
    const left = distance(at, goal);
    for (const veer of VEERS) {
      const stride = Math.min(length, left * Math.cos(veer));
      const next = this.onCanvas(step(at, heading(at, goal) + veer, stride));
      if (distance(next, goal) < left && this.isFree(next)) return next;
    }
    return null;
  }
}

function onGrid(value: number, low: number, high: number): number {
  return clamp(Math.round(value * GRID), Math.floor(low * GRID) + 1, Math.ceil(high * GRID) - 1) / GRID;
}
