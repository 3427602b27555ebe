// Legal moves in Figurata and Shapely, from a player's view alone.

import { readFileSync } from "node:fs";
import { anyOf } from "../party.js";

const MARGIN = 0.02;
const OUTLINES = JSON.parse(
  readFileSync(new URL("../../../src/shapeparty/sdk/pieces.json", import.meta.url)),
);

export const someMove = ({ you, step }) => ({ ...moveFor(you), step });

function moveFor(you) {
  if (you.can_ready) return { type: "ready" };
  if (you.can_guess) return { type: "guess", number: 1 + Math.floor(Math.random() * 25) };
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
