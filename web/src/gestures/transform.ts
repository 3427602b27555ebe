import type { Point } from "../geometry/vector";

/** Where a thing's pivot lies, and how far the thing is turned around it. */
export interface Transform {
  readonly x: number;
  readonly y: number;
  /** In degrees clockwise, as the protocol and SVG have it. */
  readonly angle: number;
}

export const pivotOf = ({ x, y }: Transform): Point => [x, y];

export const transformAt = ([x, y]: Point, angle: number): Transform => ({ x, y, angle });
