import { expect, test } from "vitest";
import { cross, DOWN, heading, nearestOnSegment, QUARTER_TURN, rotate, step, turnBetween } from "./vector";

const near = (point) => point.map((coordinate) => expect.closeTo(coordinate));

test("every function turns clockwise on a screen: from right to down", () => {
  expect(heading([1, 1], [1, 3])).toBeCloseTo(DOWN);
  expect(step([1, 1], DOWN, 2)).toEqual(near([1, 3]));
  expect(rotate([2, 1], QUARTER_TURN)).toEqual(near([-1, 2]));
  expect(cross([1, 0], [0, 1])).toBe(1);
});

test("a turn takes the shorter way round", () => {
  expect(turnBetween(0, 3 * QUARTER_TURN)).toBeCloseTo(-QUARTER_TURN);
});

test.each([
  ["beside it", [2, 5], [2, 1]],
  ["before its start", [-3, 5], [1, 1]],
  ["beyond its end", [9, 0], [4, 1]],
])("a segment's nearest point to one %s", (_, point, nearest) => {
  expect(nearestOnSegment([1, 1], [4, 1], point)).toEqual(near(nearest));
});
