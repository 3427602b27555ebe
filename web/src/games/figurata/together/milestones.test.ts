import { expect, test } from "vitest";
import type { TeamGoal } from "../../../net/protocol";
import { milestoneBetween } from "./milestones";

const goal = (best: number | null): TeamGoal => ({ possible: 50, stars: [6, 12, 20], best });

test("a star is earned once, on reaching its score", () => {
  const earned = [5, 6, 7, 12].map((score) => milestoneBetween(score - 1, score, goal(null))?.stars);
  expect(earned).toEqual([undefined, 1, undefined, 2]);
});

test("a phone that was offline cheers the highest star that it missed", () => {
  expect(milestoneBetween(5, 13, goal(8))).toEqual({ stars: 2, isNewBest: true });
});

test("the best is beaten by passing it, and a best of nothing is no feat to beat", () => {
  expect(milestoneBetween(7, 8, goal(8))).toBeNull();
  expect(milestoneBetween(8, 9, goal(8))).toEqual({ stars: 0, isNewBest: true });
  expect(milestoneBetween(0, 1, goal(0))).toBeNull();
});
