/** SHAPE is laid from Shapely's pieces, and PARTY is posed in the line of Figurata's figures. */
import { Piece } from "../../ui/Piece";
import "./Wordmark.css";

export function Wordmark() {
  return (
    <svg class="wordmark" viewBox="0 0 200 122" role="img" aria-label="Shapeparty">
      <g class="wordmark-pieces">
        <g>
          <Piece id="crescent" colour="tomato" x={16} y={20.5} turn={14} size="1.2 0.98" />
          <Piece id="crescent" colour="tomato" x={23} y={41.5} turn={194} size="1.2 0.98" />
        </g>
        <g>
          <Piece id="plank" colour="teal" x={47} y={30} turn={88} size="1.45 0.9" />
          <Piece id="plank" colour="teal" x={72} y={31} turn={92} size="1.45 0.9" />
          <Piece id="dot" colour="pink" x={59.5} y={31} size={1.12} />
        </g>
        <g>
          <Piece id="spike" colour="sun" x={102} y={34} size="3.2 1.55" />
          <Piece id="dot" colour="on-colour" x={102} y={41} size={0.85} />
        </g>
        <g>
          <Piece id="plank" colour="violet" x={131} y={31} turn={90} size="1.45 0.9" />
          <Piece id="dome" colour="sky" x={147.5} y={22} turn={90} size="0.92 1.3" />
        </g>
        <g>
          <Piece id="plank" colour="leaf" x={168} y={31} turn={91} size="1.45 0.9" />
          <Piece id="wedge" colour="leaf" x={183} y={49.5} size="0.78 0.75" />
          <Piece id="drop" colour="tomato" x={183} y={31} turn={90} size={0.72} />
          <Piece id="wedge" colour="leaf" x={184} y={12.5} size="0.78 -0.75" />
        </g>
      </g>
      <g class="wordmark-figures">
        <g>
          <path d="M13 116V77h9a11.5 11.5 0 0 1 0 23h-9" />
        </g>
        <g>
          <path d="M43 116l14-33 14 33M49 105h16" />
          <circle cx="57" cy="70" r="6" fill="var(--tomato)" />
        </g>
        <g>
          <path d="M85 116V77h9a11 11 0 0 1 0 22h-9m9 0l12 16h5" />
        </g>
        <g>
          <path d="M118 85l32-3M134 84v32" />
          <circle cx="133" cy="70.5" r="6" fill="var(--teal)" />
        </g>
        <g>
          <path d="M161 76l15 21 16-22M176 97v19" />
          <circle cx="176.3" cy="76" r="6" fill="var(--sun)" />
        </g>
      </g>
    </svg>
  );
}
