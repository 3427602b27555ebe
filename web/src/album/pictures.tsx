/** The album's pictures. Each is one SVG, so that the page and the saved PNG draw the same thing. */
import { PaperBody } from "../body/Character";
import { type Pose, STAGE_SIDE, skeletonOf } from "../body/pose";
import { bodySize } from "../body/proportions";
import { type Polygon, Shape, squareAround } from "../games/shapely/Shape";
import { badgeColour } from "../ui/badges";
import type { Moment } from "./moments";
import "./pictures.css";

/** Room for a head or a hand that reaches past the stage. */
const BLEED = 70;
const WHOLE_STAGE = `${-BLEED} ${-BLEED} ${STAGE_SIDE + 2 * BLEED} ${STAGE_SIDE + 2 * BLEED}`;
/** Room around the joints of a body of size 1, for its head, hands and feet. */
const FLESH = 120;

/** Closes in on a whole body. Where the hips are not seen, the trunk is drawn far past the joints. */
function framing(pose: Pose): string {
  const skeleton = skeletonOf(pose);
  if (!skeleton.left_hip && !skeleton.right_hip) return WHOLE_STAGE;
  return squareAround(Object.values(skeleton), FLESH * (bodySize(skeleton) ?? 1), STAGE_SIDE * 0.6);
}

export function Picture({ moment: { work, maker } }: { moment: Moment }) {
  if ("polygons" in work) return <Shape polygons={work.polygons} badge={maker.badge} />;
  const colour = badgeColour(maker.badge);
  return (
    <svg
      class="album-stage"
      style={{ "--maker": colour }}
      viewBox={"pose" in work ? framing(work.pose) : WHOLE_STAGE}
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
