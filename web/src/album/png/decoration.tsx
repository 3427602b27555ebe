/** What a saved picture has besides the game: loose pieces and the wordmark. */

import { Wordmark } from "../../shell/art/Wordmark";
import { type Colour, LoosePiece, type PieceId } from "../../ui/Piece";
import type { Box, Easel } from "./easel";

const PIECES: PieceId[] = ["zigzag", "disc", "crescent", "crown", "wave", "arch", "wedge", "drop", "comb"];
const COLOURS: Colour[] = ["sun", "violet", "tomato", "leaf", "pink", "sky", "teal"];

/** Strews pieces down both edges of the box, half hidden by what is drawn later. None has the ground's colour. */
export async function strew(easel: Easel, box: Box, side: number, ground?: Colour): Promise<void> {
  const colours = COLOURS.filter((colour) => colour !== ground);
  const count = Math.max(2, Math.round(box.height / side / 0.75));
  for (let index = 0; index < count; index++) {
    const x = box.x + (index % 2) * box.width - side / 2;
    const y = box.y + ((index + 0.5) / count) * box.height - side / 2;
    const place = { x, y, width: side, height: side };
    const piece = (
      <LoosePiece
        id={PIECES[index % PIECES.length] ?? "disc"}
        colour={colours[index % colours.length] ?? "sun"}
      />
    );
    await easel.tilted(place, 55 + index * 67, () => easel.picture(piece, place));
  }
}

/** On a label of its own, since its letters have every game's colour. */
export async function drawWordmark(easel: Easel, x: number, y: number, width: number): Promise<void> {
  const label = { x, y, width, height: width * 0.68 };
  const letters = { x: x + width * 0.1, y: y + width * 0.1, width: width * 0.8, height: width * 0.488 };
  await easel.tilted(label, 4, async () => {
    easel.paper(label, "paper", "shadow-strong");
    await easel.picture(<Wordmark />, letters);
  });
}
