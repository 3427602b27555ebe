import { Piece } from "../../ui/Piece";

/** A sailing boat, for the game's card. */
export function Art() {
  return (
    <g class="game-art-pieces">
      <Piece id="disc" colour="sun" x={104} y={18} />
      <Piece id="fin" colour="cream" x={42} y={35} size="1.45 1.6" />
      <Piece id="spike" colour="pink" x={72} y={31} size="1.6 1.45" />
      <Piece id="tub" colour="tomato" x={56} y={62} size="2.4 1.05" />
      <Piece id="wave" colour="cream" x={22} y={76} size={0.9} />
      <Piece id="wave" colour="cream" x={101} y={73} size={0.9} />
    </g>
  );
}
