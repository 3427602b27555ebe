import { boundsOf } from "../geometry/vector";

/** A `viewBox` with the points in its middle. */
export function squareAround(
  corners: readonly (readonly number[])[],
  margin: number,
  leastSide: number,
): string {
  if (corners.length === 0) return "0 0 1 1";
  const { left, top, right, bottom } = boundsOf(corners.map(([x = 0, y = 0]) => [x, y]));
  const [width, height] = [right - left, bottom - top];
  const side = Math.max(leastSide, width + 2 * margin, height + 2 * margin);
  return `${left + (width - side) / 2} ${top + (height - side) / 2} ${side} ${side}`;
}
