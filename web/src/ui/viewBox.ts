/** A `viewBox` with the points in its middle. */
export function squareAround(
  corners: readonly (readonly number[])[],
  margin: number,
  leastSide: number,
): string {
  if (corners.length === 0) return "0 0 1 1";
  const xs = corners.map(([x = 0]) => x);
  const ys = corners.map(([, y = 0]) => y);
  const extent = (values: number[]) => Math.max(...values) - Math.min(...values);
  const side = Math.max(leastSide, extent(xs) + 2 * margin, extent(ys) + 2 * margin);
  const start = (values: number[]) => Math.min(...values) + (extent(values) - side) / 2;
  return `${start(xs)} ${start(ys)} ${side} ${side}`;
}
