// Legal moves in Figurata and Shapely, from a player's view alone.

import { readFileSync } from "node:fs";
import { anyOf } from "../party.js";

const MARGIN = 0.02;
const OUTLINES = JSON.parse(
  readFileSync(new URL("../../../src/shapeparty/sdk/pieces.json", import.meta.url)),
);
const ALL_CARDS = Array.from({ length: 25 }, (_, index) => index + 1);

/** A move towards the end of the step. `cards` are those on the table in Figurata. */
export const someMove = ({ you, step }, cards = ALL_CARDS) => ({ ...moveFor(you, cards), step });

/** A move that can be made again and again within a step, if this player has one. */
export function changeOfMind({ game, match }) {
  const { you, step } = game;
  if (you.can_guess && you.pointers) return { type: "point", step, number: anyOf(match.choices) };
  if (you.can_build) return { type: "arrange", step, pieces: sideBySide(you.hand).slice(anyOf([0, 1])) };
  const others = you.pick ? you.can_pick.filter((slot) => slot !== you.pick) : [];
  return others.length ? { type: "pick", step, slot: anyOf(others) } : null;
}

function moveFor(you, cards) {
  if (you.can_ready) return { type: "ready" };
  if (you.can_guess) return { type: "guess", number: anyOf(cards) };
  if (you.can_build) {
    const pieces = sideBySide(you.hand).slice(0, you.canvas.length + 1);
    if (pieces.length > you.canvas.length) return { type: "arrange", pieces };
    return you.can_finish ? { type: "finish" } : { type: "claim", space: anyOf(you.can_claim) };
  }
  if (you.can_discard) return { type: "discard", piece: anyOf(you.hand) };
  return { type: "pick", slot: anyOf(you.can_pick) };
}

/** In rows, box against box: close enough that the server has to test the outlines for overlap. */
function sideBySide(hand) {
  const placed = [];
  let [left, top, bottom] = [MARGIN, MARGIN, MARGIN];
  for (const piece of hand) {
    const [xs, ys] = [0, 1].map((axis) => OUTLINES[piece].map((corner) => corner[axis]));
    const [x, y] = [Math.min(...xs), Math.min(...ys)];
    const [width, height] = [Math.max(...xs) - x, Math.max(...ys) - y];
    if (left + width > 1) [left, top] = [MARGIN, bottom];
    if (top + height > 1) break;
    placed.push({ piece, x: rounded(left - x), y: rounded(top - y), angle: 0 });
    [left, bottom] = [left + width, Math.max(bottom, top + height)];
  }
  return placed;
}

const rounded = (value) => Math.round(value * 10_000) / 10_000;
