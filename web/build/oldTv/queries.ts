/** Reads the condition of an `@container` rule. */
import type { Comparison } from "../../src/oldTv/chores.ts";

const ORIENTATIONS: Record<string, string> = {
  "(orientation:portrait)": "(aspect-ratio<=1)",
  "(orientation:landscape)": "(aspect-ratio>1)",
};
const LENGTH = /^\((width|height)([<>]=?)([\d.]+)rem\)$/;
const RATIO = /^\((aspect-ratio)([<>]=?)([\d.]+)(?:\/([\d.]+))?\)$/;

export function parseQuery(query: string): Comparison[] {
  return query.split(/\s+and\s+/).map((part) => {
    const tight = part.replaceAll(" ", "");
    const range = ORIENTATIONS[tight] ?? tight;
    const [, feature, operator, number, divisor = 1] = range.match(LENGTH) ?? range.match(RATIO) ?? [];
    if (!feature) throw new Error(`Older TVs can compare a size in rem or a ratio, but not “${query}”.`);
    return { feature, operator, limit: Number(number) / Number(divisor) } as Comparison;
  });
}
