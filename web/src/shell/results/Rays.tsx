import { Piece } from "../../ui/Piece";
import "./Rays.css";

const ANGLES = Array.from({ length: 14 }, (_, ray) => (ray * 360) / 14);

/** A sunburst, for behind a winner. */
export function Rays() {
  return (
    <svg class="winner-rays" viewBox="-50 -50 100 100" aria-hidden="true">
      {ANGLES.map((angle) => (
        <g key={angle} transform={`rotate(${angle})`}>
          <Piece id="spike" colour="sun" y={-35} turn={180} size="0.8 1" />
        </g>
      ))}
    </svg>
  );
}
