import { expect, test, vi } from "vitest";
import { readMoments } from "./moments";

vi.mock("./Shape", () => ({ Shape: "shape" }));

const DOT = { id: "dot", polygon: [[0, 0]] };

function moments(...shapes: object[]) {
  const usual = { maker: 0, slot: 1, pieces: [DOT], picks: [], hidden: false };
  const rounds = [{ words: ["kite", "owl"], shapes: shapes.map((shape) => ({ ...usual, ...shape })) }];
  return readMoments(
    { rounds },
    { personAt: (seat) => ({ badge: seat }), translate: (word) => word.toUpperCase() },
  );
}

test("a hidden or an empty shape is left out of the album", () => {
  const kept = moments({ hidden: true }, { maker: 1 }, { maker: 2, pieces: [] });
  expect(kept.map(({ maker }) => maker.badge)).toEqual([1]);
  expect(kept[0].place).toEqual({ round: 1, maker: 1 });
});

test("a pick is right if it is the shape's slot, and is named in the reader's words", () => {
  const [{ subject, guesses }] = moments({
    slot: 2,
    picks: [
      [1, 1],
      [2, 2],
    ],
  });
  expect(guesses.map((guess) => [guess.by.badge, guess.subject.name(), guess.subject === subject])).toEqual([
    [1, "KITE", false],
    [2, "OWL", true],
  ]);
});
