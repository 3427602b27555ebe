/** A paper piece as decoration, inside an SVG. A piece is up to about 40 units wide. */
import pieces from "@package/sdk/pieces.json";

export type PieceId = keyof typeof pieces;
export type Colour = "tomato" | "sun" | "leaf" | "teal" | "sky" | "violet" | "pink" | "cream" | "on-colour";

interface Props {
  id: PieceId;
  colour: Colour;
  x?: number;
  y?: number;
  turn?: number;
  /** A factor, or one for each axis. */
  size?: number | `${number} ${number}`;
}

export function Piece({ id, colour, x = 0, y = 0, turn = 0, size = 1 }: Props) {
  return (
    <polygon
      points={pieces[id].join(" ")}
      transform={`translate(${x} ${y}) rotate(${turn}) scale(${size}) scale(100)`}
      fill={`var(--${colour})`}
    />
  );
}

/** A piece in an SVG of its own, for CSS to place. */
export function LoosePiece({ id, colour }: Pick<Props, "id" | "colour">) {
  return (
    <svg viewBox="-22 -22 44 44" aria-hidden="true">
      <Piece id={id} colour={colour} />
    </svg>
  );
}
