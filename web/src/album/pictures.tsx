/** The album's pictures. Each is one SVG, so that the page and the saved PNG draw the same thing. */
import { PaperBody } from "../body/Character";
import { STAGE_SIDE } from "../body/pose";
import { type Polygon, Shape } from "../games/shapely/Shape";
import { badgeColour } from "../ui/badges";
import type { Moment } from "./moments";
import "./pictures.css";

/** Room for a head or a hand that reaches past the stage. */
const BLEED = 70;

export function Picture({ moment: { work, maker } }: { moment: Moment }) {
  if ("polygons" in work) return <Shape polygons={work.polygons} badge={maker.badge} />;
  const colour = badgeColour(maker.badge);
  const side = STAGE_SIDE + 2 * BLEED;
  return (
    <svg
      class="album-stage"
      style={{ "--maker": colour }}
      viewBox={`${-BLEED} ${-BLEED} ${side} ${side}`}
      aria-hidden="true"
    >
      {"pose" in work ? (
        <PaperBody pose={work.pose} colour={colour} />
      ) : (
        <g transform="translate(150 150) scale(700) rotate(-3 .5 .5)">
          <CardFace strokes={work.strokes} />
        </g>
      )}
    </svg>
  );
}

/** A figure from the scoresheet's own strokes, since the deck may have changed since. */
export function FigureCard({ strokes }: { strokes: readonly Polygon[] }) {
  return (
    <svg class="album-figure" viewBox="-0.12 -0.12 1.24 1.24" aria-hidden="true">
      <CardFace strokes={strokes} />
    </svg>
  );
}

function CardFace({ strokes }: { strokes: readonly Polygon[] }) {
  return (
    <>
      <rect class="album-figure-card" x={-0.1} y={-0.1} width={1.2} height={1.2} rx={0.08} />
      <path class="album-figure-line" d={strokes.map((points) => `M${points.join(" ")}`).join("")} />
    </>
  );
}
