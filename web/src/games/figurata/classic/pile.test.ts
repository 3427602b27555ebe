import { expect, test } from "vitest";
import { pileAt } from "./pile";

test("a token that has just stepped lands on top of those already there", () => {
  expect(pileAt([2, 1, 2, 0, 2], 2, 0)).toEqual([2, 4, 0]);
  expect(pileAt([2, 1, 2, 0, 2], 2, null)).toEqual([0, 2, 4]);
});
