/** A small picture of each game, for a coloured card. */
import type { ComponentType } from "preact";
import type { GameName } from "../../net/protocol";
import { type Colour, Piece } from "./Piece";
import "./GameArt.css";

function Card({ at, figure, colour = "cream" }: { at: string; figure: string; colour?: Colour }) {
  return (
    <g transform={at}>
      <rect x="-12.5" y="-12" width="28" height="28" fill="var(--on-colour)" />
      <rect x="-14" y="-14" width="28" height="28" fill={`var(--${colour})`} />
      <path class="game-art-figure" d={figure} />
    </g>
  );
}

function Poser({ at, limbs, colour }: { at: string; limbs: string; colour: Colour }) {
  return (
    <g transform={at}>
      <path class="game-art-limbs" d={limbs} />
      <circle r="7.5" fill={`var(--${colour})`} />
      <path class="game-art-face" d="M-2.6-1.5v.1M2.6-1.5v.1M-2.6 2.2q2.6 2.4 5.2 0" />
    </g>
  );
}

function Figurata() {
  return (
    <>
      <Poser at="translate(33 19)" colour="cream" limbs="M-22-8V13H22V-8M0 13V60M0 36L15 46 2 52" />
      <Card at="translate(84 22) rotate(7)" figure="M-8 2Q0-14 8 2M0-6V8" />
      <Card at="translate(104 47) rotate(-6)" figure="M4-9L-5 0H5L-4 9" />
      <Card at="translate(75 61) rotate(-9) scale(1.1)" colour="sun" figure="M-8-9V-2H8V-9M0-2V9" />
    </>
  );
}

function Teams() {
  return (
    <>
      <Poser at="translate(24 20)" colour="cream" limbs="M-18-6L0 14 18-6M0 14V36L-11 58M0 36L11 58" />
      <Poser at="translate(99 20)" colour="sun" limbs="M-17 26L-14 13H14L18-4M0 13V36L-4 58M0 36L15 42V58" />
      <Card at="translate(63 61) rotate(12)" figure="M-8 6L0-7 8 6" />
      <Card at="translate(60 47) rotate(-8)" colour="pink" figure="M-8-8L0 0 8-8M0 0L-5 9M0 0L5 9" />
    </>
  );
}

function Shapely() {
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

const SCENES: Record<GameName, ComponentType> = {
  figurata: Figurata,
  "figurata-teams": Teams,
  shapely: Shapely,
};

export function GameArt({ game }: { game: GameName }) {
  const Scene = SCENES[game];
  return (
    <svg class="game-art" viewBox="0 0 124 86" aria-hidden="true">
      <Scene />
    </svg>
  );
}
