import { expect, test } from "vitest";
import { percent, topShares } from "./shares";

const counts = [
  [7, 5],
  [2, 3],
  [9, 1],
  [4, 1],
];
const choices = (answer, withAnswer) =>
  topShares({ answer, counts }, 3, withAnswer).map(({ choice }) => choice);

test("a share is of all the guesses, shown or not", () => {
  expect(topShares({ answer: 7, counts }, 2, true)).toEqual([
    { choice: 7, share: 0.5 },
    { choice: 2, share: 0.3 },
  ]);
});

test("an answer that few or none took has the last place", () => {
  expect(choices(2, true)).toEqual([7, 2, 9]);
  expect(choices(4, true)).toEqual([7, 2, 4]);
  expect(topShares({ answer: 1, counts }, 3, true).at(-1)).toEqual({ choice: 1, share: 0 });
});

test("the shares do not give away an answer that is held back", () => {
  expect(choices(4, false)).toEqual([7, 2, 9]);
});

test("one in ten thousand is not rounded away", () => {
  expect([0, 0.0001, 0.9999, 1].map((share) => percent(share, "en"))).toEqual(["0%", "1%", "99%", "100%"]);
});
