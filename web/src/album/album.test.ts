import { describe, expect, it } from "vitest";
import type { AlbumTable, AnyScoresheet, ScoredShape } from "../net/protocol";
import { awardsOf } from "./awards";
import { finishersAt, momentsOf, readingsOf } from "./moments";
import { cutShort, fileName, LONGEST_SIDE, MOST_PIXELS, scaleFor } from "./png/sizes";

const PLAYERS = ["Ana", "Ben", "Cleo", "Dev"];
const WORDS = ["kite", "owl", "constructor", "yak"];

function table(sheet: object, number = 1): AlbumTable {
  return { scoresheet: { players: PLAYERS, ...sheet } as AnyScoresheet, badges: [4, 5, 6, 7], number };
}

/** The maker's word is the one in their own place. `picks` has a slot for each seat, and 0 for none. */
function shape(maker: number, picks: number[], hidden = false): ScoredShape {
  return {
    maker,
    space: null,
    slot: maker + 1,
    pieces: [{ id: "dot", polygon: [[0, 0]] }],
    picks: picks.flatMap((slot, seat): [number, number][] => (slot ? [[seat, slot]] : [])),
    hidden,
  };
}

function shapely(...tables: ScoredShape[][]) {
  return momentsOf({
    tables: tables.map((shapes, index) =>
      table({ game: "shapely", rounds: [{ words: WORDS, shapes }] }, index + 1),
    ),
    words: { kite: "Drachen" },
  });
}

function figurata(...figures: object[]) {
  const strokes = { a: [[[0, 0]]], b: [[[1, 1]]] };
  const turns = [{ presenter: 0, grid: ["a", "b"], figures }];
  return momentsOf({ tables: [table({ game: "figurata", strokes, turns })], words: {} });
}

function awarded(moments: ReturnType<typeof momentsOf>) {
  return Object.fromEntries(
    awardsOf(moments).map(({ kind, winners, amount }) => [
      kind,
      [...winners.map(({ name }) => name), amount],
    ]),
  );
}

describe("moments", () => {
  it("group the guesses, right ones first, in the viewer's words", () => {
    const readings = shapely([shape(2, [1, 1, 0, 3])]).flatMap(readingsOf);
    expect(readings.map(({ subject, right, people }) => [subject, right, people.length])).toEqual([
      [{ word: "constructor" }, true, 1],
      [{ word: "Drachen" }, false, 2],
    ]);
  });

  it("leave out a hidden shape", () => {
    expect(shapely([shape(0, [0, 2, 2, 2], true), shape(1, [])]).map(({ maker }) => maker.name)).toEqual([
      "Ben",
    ]);
  });

  it("show the pose if there is one, and otherwise the card", () => {
    const pose = { joints: [[1, 2]], faded: [] };
    const unguessed = { number: 2, guesses: [], seconds: [] };
    const works = figurata({ ...unguessed, pose }, { ...unguessed, pose: null }).map(({ work }) => work);
    expect(works).toEqual([{ pose }, { strokes: [[[1, 1]]] }]);
  });
});

describe("awards", () => {
  it("are not given for a game without guesses", () => {
    expect(awarded(shapely([shape(0, [])]))).toEqual({});
  });

  it("give the fastest eye to the quickest guess that was right", () => {
    const guesses = [1, 2, 3].map((seat) => [seat, seat === 1 ? 2 : 1]);
    const moments = figurata({ number: 1, pose: null, guesses, seconds: [0.5, 1.5, 4] });
    expect(awarded(moments).fastest).toEqual(["Cleo", 1.5]);
  });

  it("count the guesses of a game of Shapely", () => {
    const moments = shapely([shape(0, [0, 2, 2, 1]), shape(1, [1, 0, 3, 2]), shape(2, [3, 3, 0, 3])]);
    expect(awarded(moments)).toEqual({
      sharpest: ["Dev", 3],
      misunderstood: ["Ben", 2],
      clearest: ["Cleo", 3],
    });
  });

  it("keep the same seat of two tables apart", () => {
    expect(awarded(shapely([shape(0, [0, 1])], [shape(0, [0, 1])])).sharpest).toEqual(["Ben", "Ben", 1]);
  });

  it("name no sharpest eye when everybody ties", () => {
    expect(awarded(shapely([shape(0, [0, 1, 1, 1]), shape(1, [2])])).sharpest).toBeUndefined();
  });
});

describe("a saved picture", () => {
  it.each([
    [4400, 9000],
    [500, 20_000],
  ])("of %i × %i is scaled to fit a phone's canvas", (width, height) => {
    const scale = scaleFor(width, height, 2);
    expect(Math.floor(width * scale) * Math.floor(height * scale)).toBeLessThanOrEqual(MOST_PIXELS);
    expect(Math.floor(height * scale)).toBeLessThanOrEqual(LONGEST_SIDE);
  });

  it("has only letters and digits in its name", () => {
    expect(fileName("../<b>Käse</b>", "李\u202e.exe")).toBe("shapeparty-b-Käse-b-李-exe.png");
  });
});

describe("a poster", () => {
  it("lists a winner on a tie-break first, and then the others by score", () => {
    const finishers = finishersAt(table({ scores: [3, 9, 5, 9], winners: [3] }));
    expect(finishers.map(({ name, score }) => `${name} ${score}`)).toEqual([
      "Dev 9",
      "Ben 9",
      "Cleo 5",
      "Ana 3",
    ]);
  });

  it("cuts a text short between letters, and never to nothing", () => {
    expect(cutShort("Ana 🦉🦉🦉", (line) => line.length <= 8)).toBe("Ana 🦉…");
    expect(cutShort("Ana", () => false)).toBe("A…");
  });
});
