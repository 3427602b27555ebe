import { describe, expect, it } from "vitest";
import { nextTable } from "./nextTable";
import { dealt, moved, swapped } from "./plan";

const deviceOf = (player: string) => player.charAt(0);
const PLAN = [
  ["a", "a2", "b"],
  ["c", "d", "e"],
];

describe("a plan", () => {
  it("is dealt evenly, with each device's people together", () => {
    const tables = dealt([..."abcdefg", "a2", "a3"], 3, deviceOf);
    expect(tables.map(({ length }) => length)).toEqual([3, 3, 3]);
    expect(tables).toContainEqual(["a", "a2", "a3"]);
  });

  it("moves and swaps a device's people together", () => {
    expect(moved(PLAN, "a2", 1, deviceOf)).toEqual([["b"], ["c", "d", "e", "a", "a2"]]);
    expect(swapped(PLAN, "b", "d", deviceOf)).toEqual([
      ["a", "a2", "d"],
      ["c", "e", "b"],
    ]);
  });
});

describe("the next table on a table screen", () => {
  const building = { part: null, winners: [] };
  const guessing = { part: 4, winners: [] };
  const finished = { part: null, winners: [0] };

  it.each([
    [[building, building, guessing], 0, 2],
    [[guessing, building, guessing], 2, 0],
    [[guessing, building, finished], 0, undefined],
    [[building, finished, building], 0, 2],
    [[finished, building], 0, 1],
    [[finished, finished], 0, undefined],
  ])("prefers one that guesses, and passes over those that have finished: %#", (tables, shown, next) => {
    expect(nextTable(tables, shown)).toBe(next);
  });
});
