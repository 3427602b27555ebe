/** A pose and a figure's card, as the album shows them. */
import type { RenderableProps } from "preact";
import { PaperBody } from "../../../body/Character";
import { type Pose, STAGE_SIDE, skeletonOf } from "../../../body/pose";
import { bodySize } from "../../../body/proportions";
import { badgeColour } from "../../../ui/badges";
import { squareAround } from "../../../ui/viewBox";
import "./pictures.css";

export type Strokes = readonly (readonly [number, number])[][];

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

export function PosePicture({ pose, badge }: { pose: Pose; badge: number }) {
  return (
    <Backdrop badge={badge} viewBox={framing(pose)}>
      <PaperBody pose={pose} colour={badgeColour(badge)} />
    </Backdrop>
  );
}

/** A figure that was presented in person leaves only its card. */
export function CardPicture({ strokes, badge }: { strokes: Strokes; badge: number }) {
  return (
    <Backdrop badge={badge} viewBox={WHOLE_STAGE}>
      <g transform="translate(150 150) scale(700) rotate(-3 .5 .5)">
        <CardFace strokes={strokes} />
      </g>
    </Backdrop>
  );
}

function Backdrop({ badge, viewBox, children }: RenderableProps<{ badge: number; viewBox: string }>) {
  return (
    <svg class="album-stage" style={{ "--maker": badgeColour(badge) }} viewBox={viewBox} aria-hidden="true">
      {children}
    </svg>
  );
}

/** A figure from the scoresheet's own strokes, since the deck may have changed since. */
export function FigureCard({ strokes }: { strokes: Strokes }) {
  return (
    <svg class="album-figure" viewBox="-0.12 -0.12 1.24 1.24" aria-hidden="true">
      <CardFace strokes={strokes} />
    </svg>
  );
}

function CardFace({ strokes }: { strokes: Strokes }) {
  return (
    <>
      <rect class="album-figure-card" x={-0.1} y={-0.1} width={1.2} height={1.2} rx={0.08} />
      <path class="album-figure-line" d={strokes.map((points) => `M${points.join(" ")}`).join("")} />
    </>
  );
}
