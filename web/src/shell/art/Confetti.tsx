/** A shower of the game's pieces, once, for a winner. */
import { type Colour, LoosePiece, type PieceId } from "../../ui/Piece";
import "./Confetti.css";

const PIECES: PieceId[] = ["zigzag", "disc", "wedge", "crescent", "crown", "wave", "block", "arch", "drop"];
const COLOURS: Colour[] = ["tomato", "sun", "leaf", "teal", "sky", "violet", "pink"];
const LAPS = 5;

/** Multiples of an irrational number fill 0 to 1 evenly without looking regular. */
function spread(index: number, step: number): number {
  return (index * step) % 1;
}

export function Confetti() {
  const flakes = Array.from({ length: LAPS }, () => PIECES).flat();
  return (
    <div class="confetti">
      {flakes.map((id, index) => (
        <span
          key={index}
          style={{
            left: `${spread(index, 0.618) * 100}%`,
            animationDelay: `${0.9 + spread(index, Math.SQRT2) * 2}s`,
            animationDuration: `${2 + spread(index, Math.E) * 1.5}s`,
          }}
        >
          <LoosePiece id={id} colour={COLOURS[index % COLOURS.length] ?? "sun"} />
        </span>
      ))}
    </div>
  );
}
