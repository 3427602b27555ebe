import { boundsOf } from "../../../geometry/vector";
import { outline, points } from "./pieces";

/** Wide enough for the longest piece. Smaller ones are shown a little larger than life. */
const FULL_SIDE = 0.48;

/** One piece by itself, in the colour of the text. */
export function PieceIcon({ piece }: { piece: string }) {
  const { left, top, right, bottom } = boundsOf(outline(piece));
  const side = (FULL_SIDE + Math.max(right - left, bottom - top) * 1.15) / 2;
  const viewBox = `${(left + right - side) / 2} ${(top + bottom - side) / 2} ${side} ${side}`;
  return (
    <svg class="piece-icon" viewBox={viewBox} aria-hidden="true">
      <polygon points={points(piece)} fill="currentColor" />
    </svg>
  );
}
