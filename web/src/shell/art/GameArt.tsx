/** A small picture of a game, for a coloured card. */
import type { Game } from "../../sdk/game";
import { Piece } from "../../ui/Piece";
import "./GameArt.css";

export function GameArt({ game: { Art = Pieces } }: { game: Game }) {
  return (
    <svg class="game-art" viewBox="0 0 124 86" aria-hidden="true">
      <Art />
    </svg>
  );
}

function Pieces() {
  return (
    <g class="game-art-pieces">
      <Piece id="crescent" colour="cream" x={36} y={43} size={1.6} />
      <Piece id="crown" colour="cream" x={84} y={43} size={1.6} />
    </g>
  );
}
