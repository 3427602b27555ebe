import { expect, test, vi } from "vitest";
import { readMoments } from "./moments";

vi.mock("../../../ui/text", () => ({}));
vi.mock("./pictures", () => ({ PosePicture: "pose", CardPicture: "card" }));

function moment(figure: object, runner = true) {
  const strokes = { a: [[[0, 0]]], b: [[[1, 1]]] };
  const figures = [{ number: 2, pose: null, guesses: [], seconds: [], ...figure }];
  const turns = [{ presenter: 0, grid: ["a", "b"], figures }];
  const sheet = { game: "figurata", options: { runner }, strokes, turns };
  return readMoments(sheet, { personAt: (seat) => ({ badge: seat }) })[0];
}

test("the album shows the pose if there is one, and otherwise the card", () => {
  const pose = { joints: [[1, 2]], faded: [] };
  expect(moment({ pose }).Picture()).toMatchObject({ type: "pose", props: { pose } });
  expect(moment({}).Picture()).toMatchObject({ type: "card", props: { strokes: [[[1, 1]]] } });
});

test("each guess keeps its time, and is right if it is the figure's card", () => {
  const { subject, guesses } = moment({
    guesses: [
      [1, 1],
      [2, 2],
    ],
    seconds: [0.5, 1.5],
  });
  expect(guesses.map((guess) => [guess.by.badge, guess.seconds, guess.subject === subject])).toEqual([
    [1, 0.5, false],
    [2, 1.5, true],
  ]);
});

test("F17: with no runner, a guess is not timed", () => {
  const [guess] = moment({ guesses: [[1, 2]], seconds: [0.5] }, false).guesses;
  expect(guess).toMatchObject({ by: { badge: 1 }, seconds: undefined });
});

test("a hidden pose is left out, and the others keep their places", () => {
  const figure = { number: 1, pose: null, guesses: [], seconds: [] };
  const turns = [
    { presenter: 0, grid: ["a"], figures: [] },
    { presenter: 3, grid: ["a"], figures: [{ ...figure, hidden: true }, figure] },
  ];
  const kept = readMoments({ game: "figurata-teams", strokes: {}, turns }, { personAt: () => ({}) });
  expect(kept.map(({ place }) => place)).toEqual([{ round: 2, maker: 3, figure: 2 }]);
});
