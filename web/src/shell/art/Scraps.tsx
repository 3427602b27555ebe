/** Pieces that lie around the edges of a page, as on a table after a game. */
import { type Colour, LoosePiece, type PieceId } from "../../ui/Piece";
import "./Scraps.css";

/** Each with its place, in per cent of the screen, and its turn. */
const SCRAPS: [PieceId, Colour, number, number, number][] = [
  ["disc", "sun", 2, 3, 0],
  ["zigzag", "violet", 97, 9, 55],
  ["comb", "teal", 0, 42, 70],
  ["crescent", "pink", 101, 50, -160],
  ["crown", "tomato", 3, 98, 24],
  ["wave", "sky", 27, 100, -8],
  ["arch", "leaf", 98, 98, -35],
];

export function Scraps() {
  return (
    <div class="scraps">
      {SCRAPS.map(([id, colour, left, top, turn]) => (
        <span key={id} style={{ left: `${left}%`, top: `${top}%`, "--turn": `${turn}deg` }}>
          <LoosePiece id={id} colour={colour} />
        </span>
      ))}
    </div>
  );
}
