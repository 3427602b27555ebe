/** The reactions, drawn rather than set in emoji, which many TVs lack. */
import type { Emote } from "../../net/protocol";
import type { Colour } from "../../ui/Piece";

const DISC = "M20 1a19 19 0 1 0 0 38 19 19 0 0 0 0-38z";

const FACES: Record<Emote, { colour: Colour; shape: string; lines: string; solid?: string }> = {
  laugh: {
    colour: "sun",
    shape: DISC,
    lines: "M10 12l6 3-6 2M30 12l-6 3 6 2",
    solid: "M10 22h20a10 11 0 0 1-20 0z",
  },
  wow: {
    colour: "sky",
    shape: "M20 1c10 0 17 11 17 22s-8 16-17 16S3 34 3 23 10 1 20 1z",
    lines: "M14 14v3M26 14v3",
    solid: "M20 21a5 7 0 1 0 0 14 5 7 0 0 0 0-14z",
  },
  clap: {
    colour: "leaf",
    shape: "M20 0l5 7 9-2-1 9 7 6-7 6 1 9-9-2-5 7-5-7-9 2 1-9-7-6 7-6-1-9 9 2z",
    lines: "M12 18q2.5-4 5 0M23 18q2.5-4 5 0M14 24q6 6 12 0",
  },
  love: {
    colour: "pink",
    shape: "M20 38L4 21A10 10 0 0 1 20 8a10 10 0 0 1 16 13z",
    lines: "M13 16v1M27 16v1M16 22q4 4 8 0",
  },
  puzzled: {
    colour: "violet",
    shape: "M2 5l33-3 3 33-33 3z",
    lines: "M13 18v1M27 17v1M23 10l7 2M10 13l6-2M12 29l4-3 4 3 4-3 4 2",
  },
};

export function EmoteFace({ emote }: { emote: Emote }) {
  const { colour, shape, lines, solid } = FACES[emote];
  return (
    <svg viewBox="0 0 42 42" aria-hidden="true">
      <path d={shape} fill="var(--shadow-strong)" transform="translate(1.5 2)" />
      <path d={shape} fill={`var(--${colour})`} />
      <path d={solid} fill="var(--on-colour)" />
      <path
        d={lines}
        fill="none"
        stroke="var(--on-colour)"
        stroke-width="2.6"
        stroke-linecap="round"
        stroke-linejoin="round"
      />
    </svg>
  );
}
