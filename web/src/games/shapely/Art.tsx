import { Piece } from "../../ui/Piece";

const STAR = "M0-10l3.2 6.3 7 1.2-5 5.1 1.1 7.1L0 6.4l-6.4 3.2 1.2-7-5-5.2 7-1z";
const STARS = [
  [15, 44, 0.8],
  [26, 16, 1],
  [105, 19, 1.3],
];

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

/** A house for two, under the stars. */
export function TogetherArt() {
  return (
    <g class="game-art-pieces">
      <Piece id="block" colour="cream" x={62} y={62} size={1.7} />
      <Piece id="roof" colour="tomato" x={62} y={35} size={1.6} />
      <Piece id="dot" colour="pink" x={54} y={62} size={0.9} />
      <Piece id="dot" colour="teal" x={70} y={62} size={0.9} />
      {STARS.map(([x, y, size]) => (
        <path key={x} d={STAR} fill="var(--sun)" transform={`translate(${x} ${y}) scale(${size})`} />
      ))}
    </g>
  );
}

const SEATED = ["tomato", "sun", "violet", "pink", "sky"] as const;

/** People along a long table. */
export function CrowdArt() {
  return (
    <g class="game-art-pieces">
      {SEATED.map((colour, place) => (
        <g key={colour} transform={`translate(${18 + 22 * place} ${place % 2 ? -3 : 0})`}>
          <Piece id="dot" colour={colour} x={0} y={27} size={1.2} />
          <Piece id="dome" colour={colour} x={0} y={47} size="0.75 1.5" />
        </g>
      ))}
      <Piece id="bar" colour="cream" x={62} y={58} size="3.2 2" />
      <Piece id="block" colour="cream" x={26} y={70} size="0.4 1" />
      <Piece id="block" colour="cream" x={98} y={70} size="0.4 1" />
    </g>
  );
}
