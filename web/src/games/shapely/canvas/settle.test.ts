import { expect, test } from "vitest";
import vectors from "../../../../../tests/vectors/overlap.json";
import { bodyOf, collides } from "./geometry";
import { PIECE_IDS, placedOutline } from "./pieces";
import { settle } from "./settle";

const lay = (piece, x, y, angle = 0) => ({ piece, x, y, angle });
const wall = lay("bar", 0.5, 0.5, 90);
/** Where the dot's pivot is when it leans on the wall's left side. */
const LEANING = 0.42;

function verdictOn(pieces) {
  const bodies = pieces.map((piece) => bodyOf(piece.polygon ?? placedOutline(piece)));
  if (bodies.some((body) => Math.min(body.left, body.top, 1 - body.right, 1 - body.bottom) <= 0))
    return "overhang";
  const meet = bodies.some((body, index) =>
    bodies.slice(0, index).some((other) => collides(body, 0, 0, other)),
  );
  return meet ? "overlap" : "clear";
}
const isLegal = (pieces) => verdictOn(pieces) === "clear";

// The server allows what is "touching". The client may refuse it, and must agree on all the rest.
test.each(vectors.filter(({ verdict }) => verdict !== "touching"))(
  "shared vector: $name",
  ({ pieces, verdict }) => {
    expect(verdictOn(pieces)).toBe(verdict);
  },
);

test("a piece with room lies where it is wanted", () => {
  expect(settle(lay("dot", 0.2, 0.3, -30), [wall])).toEqual(lay("dot", 0.2, 0.3, 330));
});

test("a piece pushed into another rests against it, and slides along it", () => {
  const rest = settle(lay("dot", 0.48, 0.6), [wall], { x: 0.3, y: 0.4 });
  expect(rest.x).toBeCloseTo(LEANING, 2);
  expect(rest.y).toBeCloseTo(0.6, 1.5);
});

test("it stays on its side a little beyond the middle, and hops when carried further", () => {
  const from = { x: 0.41, y: 0.5 };
  expect(settle(lay("dot", 0.51, 0.5), [wall], from).x).toBeCloseTo(LEANING, 2);
  expect(settle(lay("dot", 0.56, 0.5), [wall], from).x).toBeCloseTo(1 - LEANING, 2);
});

test("a piece pushed over the edge slides along it", () => {
  expect(settle(lay("dot", -0.3, 0.7), [])).toEqual(lay("dot", expect.closeTo(0.06, 3), 0.7));
});

test("a turn that would collide nudges the piece free", () => {
  const beside = lay("bar", 0.4, 0.5, 90);
  const rest = settle({ ...beside, angle: 45 }, [wall], beside);
  expect([rest.angle, isLegal([rest, wall])]).toEqual([45, true]);
  expect(Math.hypot(rest.x - beside.x, rest.y - beside.y)).toBeLessThan(0.1);
});

test("two copies never lie on each other", () => {
  expect(isLegal([wall, wall])).toBe(false);
  expect(isLegal([wall, { ...wall, y: 0.6 }])).toBe(false);
});

test("any eight pieces, thrown at the middle and pushed about, stay legal", () => {
  let seed = 1;
  const random = () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
  for (let game = 0; game < 20; game++) {
    const canvas = [];
    for (let move = 0; move < 24; move++) {
      const [held] = canvas.length === 8 ? canvas.splice(0, 1) : [];
      const piece = held?.piece ?? PIECE_IDS[Math.floor(random() * PIECE_IDS.length)];
      const wish = lay(piece, random() * 1.2 - 0.1, random() * 1.2 - 0.1, random() * 720 - 360);
      canvas.push(settle(wish, canvas, held));
      expect(isLegal(canvas)).toBe(true);
    }
  }
});
