/**
 * F8: the number last called, from the clock of the count. "Two!" starts it, each of its eight beats ends on
 * the next number, and so "ten" is the moment when it runs out.
 */
export function countAt(left: number | null, total: number | null): number {
  if (left === null || !total) return 2;
  return 2 + Math.min(7, Math.max(0, Math.floor((1 - left / total) * 8)));
}
