/** Points and angles as on a screen, with y down. Angles are in radians, clockwise from pointing right. */

export type Point = readonly [x: number, y: number];

export const QUARTER_TURN = Math.PI / 2;
export const UP = -QUARTER_TURN;
export const DOWN = QUARTER_TURN;

export const add = (a: Point, b: Point): Point => [a[0] + b[0], a[1] + b[1]];
export const subtract = (a: Point, b: Point): Point => [a[0] - b[0], a[1] - b[1]];
export const scale = (a: Point, factor: number): Point => [a[0] * factor, a[1] * factor];
export const dot = (a: Point, b: Point): number => a[0] * b[0] + a[1] * b[1];
/** Positive if `b` points clockwise of `a`. */
export const cross = (a: Point, b: Point): number => a[0] * b[1] - a[1] * b[0];
export const magnitude = (a: Point): number => Math.hypot(a[0], a[1]);
export const distance = (a: Point, b: Point): number => magnitude(subtract(b, a));
/** The point that lies a share of the way from `a` to `b`. */
export const mix = (a: Point, b: Point, share: number): Point => add(a, scale(subtract(b, a), share));
export const heading = (from: Point, to: Point): number => Math.atan2(to[1] - from[1], to[0] - from[0]);

export const toRadians = (degrees: number): number => (degrees * Math.PI) / 180;
export const toDegrees = (radians: number): number => (radians * 180) / Math.PI;
/** The same angle, from 0 up to 360. */
export const wrapDegrees = (degrees: number): number => ((degrees % 360) + 360) % 360;

export const clamp = (value: number, low: number, high: number): number =>
  Math.min(Math.max(value, low), high);

/** The point that lies `length` away in a direction. */
export function step(from: Point, angle: number, length: number): Point {
  return [from[0] + Math.cos(angle) * length, from[1] + Math.sin(angle) * length];
}

/** Around the origin. */
export function rotate(a: Point, angle: number): Point {
  const cos = Math.cos(angle);
  const sin = Math.sin(angle);
  return [a[0] * cos - a[1] * sin, a[0] * sin + a[1] * cos];
}

/** The shorter way round from one angle to another: positive is clockwise. */
export function turnBetween(from: number, to: number): number {
  return Math.atan2(Math.sin(to - from), Math.cos(to - from));
}

export function centre(points: readonly Point[]): Point {
  return scale(points.reduce(add, [0, 0]), 1 / points.length);
}

export function nearestOnSegment(from: Point, to: Point, point: Point): Point {
  const segment = subtract(to, from);
  return mix(from, to, clamp(dot(subtract(point, from), segment) / dot(segment, segment), 0, 1));
}

/** Of a rectangle as the page measures it. */
export function middleOf({ x, y, width, height }: Record<"x" | "y" | "width" | "height", number>): Point {
  return [x + width / 2, y + height / 2];
}

export interface Bounds {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export function boundsOf(points: readonly Point[]): Bounds {
  const xs = points.map((point) => point[0]);
  const ys = points.map((point) => point[1]);
  return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
}
