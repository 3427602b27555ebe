/** Plane geometry for bodies, with y down. Angles are in radians, clockwise from pointing right. */

export type Point = readonly [x: number, y: number];

export const add = (a: Point, b: Point): Point => [a[0] + b[0], a[1] + b[1]];
export const subtract = (a: Point, b: Point): Point => [a[0] - b[0], a[1] - b[1]];
export const scale = (a: Point, factor: number): Point => [a[0] * factor, a[1] * factor];
export const mix = (a: Point, b: Point, share: number): Point => add(a, scale(subtract(b, a), share));
export const distance = (a: Point, b: Point): number => Math.hypot(b[0] - a[0], b[1] - a[1]);
export const heading = (from: Point, to: Point): number => Math.atan2(to[1] - from[1], to[0] - from[0]);
export const clamp = (value: number, low: number, high: number): number =>
  Math.min(Math.max(value, low), high);

export const QUARTER_TURN = Math.PI / 2;
export const UP = -QUARTER_TURN;
export const DOWN = QUARTER_TURN;

export function step(from: Point, angle: number, length: number): Point {
  return [from[0] + Math.cos(angle) * length, from[1] + Math.sin(angle) * length];
}

/** The shorter way round from one angle to another: positive is clockwise. */
export function turnBetween(from: number, to: number): number {
  return Math.atan2(Math.sin(to - from), Math.cos(to - from));
}

export function centre(points: readonly Point[]): Point {
  return scale(points.reduce(add, [0, 0]), 1 / points.length);
}
