import { expect, test, vi } from "vitest";
import { milestoneBetween } from "./milestones";

vi.mock("../net/room", () => ({ view: {} }));

const between = (before: number, after: number, best: number | null = null) =>
  milestoneBetween(before, after, { possible: 8, stars: [2, 4, 6], best });

test("a star is celebrated once, when the score reaches it", () => {
  expect([between(0, 1), between(2, 3)]).toEqual([null, null]);
  expect([between(1, 2)?.stars, between(3, 7)?.stars]).toEqual([1, 3]);
});

test("a best is beaten by passing it, once, unless it was 0", () => {
  expect([between(4, 5, 5), between(6, 7, 5), between(0, 1, 0)]).toEqual([null, null, null]);
  expect(between(5, 6, 5)).toEqual({ stars: 3, beatsBest: true });
});
