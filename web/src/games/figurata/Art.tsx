/** The pictures on the games' cards. */
import type { Colour } from "../../ui/Piece";
import "./Art.css";

function Card({ at, figure, colour = "cream" }: { at: string; figure: string; colour?: Colour }) {
  return (
    <g transform={at}>
      <rect x="-12.5" y="-12" width="28" height="28" fill="var(--on-colour)" />
      <rect x="-14" y="-14" width="28" height="28" fill={`var(--${colour})`} />
      <path class="figurata-art-figure" d={figure} />
    </g>
  );
}

function Poser({ at, limbs, colour }: { at: string; limbs: string; colour: Colour }) {
  return (
    <g transform={at}>
      <path class="figurata-art-limbs" d={limbs} />
      <circle r="7.5" fill={`var(--${colour})`} />
      <path class="figurata-art-face" d="M-2.6-1.5v.1M2.6-1.5v.1M-2.6 2.2q2.6 2.4 5.2 0" />
    </g>
  );
}

export function ClassicArt() {
  return (
    <>
      <Poser at="translate(33 19)" colour="cream" limbs="M-22-8V13H22V-8M0 13V60M0 36L15 46 2 52" />
      <Card at="translate(84 22) rotate(7)" figure="M-8 2Q0-14 8 2M0-6V8" />
      <Card at="translate(104 47) rotate(-6)" figure="M4-9L-5 0H5L-4 9" />
      <Card at="translate(75 61) rotate(-9) scale(1.1)" colour="sun" figure="M-8-9V-2H8V-9M0-2V9" />
    </>
  );
}

export function TeamsArt() {
  return (
    <>
      <Poser at="translate(24 20)" colour="cream" limbs="M-18-6L0 14 18-6M0 14V36L-11 58M0 36L11 58" />
      <Poser at="translate(99 20)" colour="sun" limbs="M-17 26L-14 13H14L18-4M0 13V36L-4 58M0 36L15 42V58" />
      <Card at="translate(63 61) rotate(12)" figure="M-8 6L0-7 8 6" />
      <Card at="translate(60 47) rotate(-8)" colour="pink" figure="M-8-8L0 0 8-8M0 0L-5 9M0 0L5 9" />
    </>
  );
}

function Star({ at }: { at: string }) {
  return <path class="figurata-art-star" transform={at} d="M0-10L3-4 10-3 5 2 6 9 0 6-6 9-5 2-10-3-3-4z" />;
}

export function TogetherArt() {
  return (
    <>
      <Poser at="translate(27 32)" colour="cream" limbs="M-18 2L-10 13H14L24 22M0 13V31L-10 48M0 31L9 48" />
      <Poser at="translate(97 32)" colour="sky" limbs="M18 2L10 13H-14L-24 22M0 13V31L10 48M0 31L-9 48" />
      <Card at="translate(62 56) rotate(-5)" figure="M-8-6L0 2 8-6M0 2V9" />
      <Star at="translate(43 15) rotate(-15) scale(.75)" />
      <Star at="translate(62 19) scale(1.25)" />
      <Star at="translate(81 15) rotate(15) scale(.75)" />
    </>
  );
}
