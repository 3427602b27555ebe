import { describe, expect, test } from "vitest";
import type { Point } from "../../../geometry/vector";
import { ARRANGEMENTS, arrange, neighbour } from "./layouts";

const NUMBERS = Array.from({ length: 25 }, (_, index) => index + 1);
// biome-ignore format: the four arrow keys
const ARROWS: Point[] = [[1, 0], [-1, 0], [0, 1], [0, -1]];

const TABLES = ([9, 16, 25] as const).flatMap((cards) =>
  Object.entries(ARRANGEMENTS[cards]).map(([layout, arrangement]) => ({ cards, layout, ...arrangement })),
);

describe.each(TABLES)("$layout of $cards", ({ cards, span, places }) => {
  test("lays all cards on the table, and none on another", () => {
    expect(places).toHaveLength(cards);
    for (const [index, { x, y }] of places.entries()) {
      expect(Math.min(x, y)).toBeGreaterThanOrEqual(0);
      expect(Math.max(x, y) + 1).toBeLessThanOrEqual(span);
      for (const other of places.slice(0, index))
        expect(Math.max(Math.abs(x - other.x), Math.abs(y - other.y))).toBeGreaterThan(0.999);
    }
  });

  test("lets the arrow keys reach every card", () => {
    const reached = new Set([1]);
    for (const from of reached)
      for (const arrow of ARROWS) reached.add(neighbour(places, NUMBERS, from, arrow));
    expect(reached.size).toBe(cards);
  });
});

test.each(["grid", "diamond", "rings", "scattered"] as const)("fewer cards are larger in %s", (layout) => {
  expect(ARRANGEMENTS[9][layout].span).toBeLessThan(ARRANGEMENTS[16][layout].span);
  expect(ARRANGEMENTS[16][layout].span).toBeLessThan(ARRANGEMENTS[25][layout].span);
});

test("falls back to the grid when cards would be under 44 pixels", () => {
  expect(arrange(25, "diamond", 308)).toBe(ARRANGEMENTS[25].diamond);
  expect(arrange(25, "diamond", 307)).toBe(ARRANGEMENTS[25].grid);
});

test("arrow keys step over an empty place and stop at the edge", () => {
  const { places } = ARRANGEMENTS[25].grid;
  const withoutSecondColumn = NUMBERS.filter((number) => number % 5 !== 2);
  expect(neighbour(places, withoutSecondColumn, 6, [1, 0])).toBe(8);
  expect(neighbour(places, NUMBERS, 5, [1, 0])).toBe(5);
});
