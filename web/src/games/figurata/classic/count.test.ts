import { expect, test } from "vitest";
import { countAt } from "./count";

test("F8: a number is called at the end of each of the eight beats, and ten is left to the server", () => {
  const left = [10, 8.8, 8.75, 7.5, 5, 1.25, 0];
  expect(left.map((seconds) => countAt(seconds, 10))).toEqual([2, 2, 3, 4, 6, 9, 9]);
});

test("with no clock the count stays at two", () => {
  expect(countAt(null, null)).toBe(2);
});
