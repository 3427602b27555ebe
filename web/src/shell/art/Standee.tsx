/** A player as the paper character, in a pose that goes with their badge. Without a badge, its empty place. */
import { PaperBody } from "../../body/Character";
import { mirrored, type Pose, poseOf } from "../../body/pose";
import type { Point } from "../../geometry/vector";
import { badgeColour } from "../../ui/badges";
import "./Standee.css";

/** The middle and the end of a limb, on the left of the stage. */
type Bend = [Point, Point];

const HANGING: Bend = [
  [390, 497],
  [375, 636],
];
const CHEERING: Bend = [
  [340, 275],
  [290, 145],
];
const WAVING: Bend = [
  [305, 400],
  [280, 262],
];
const AKIMBO: Bend = [
  [335, 465],
  [425, 570],
];
const UPRIGHT: Bend = [
  [455, 765],
  [450, 940],
];
const ASTRIDE: Bend = [
  [410, 758],
  [365, 930],
];
const RAISED: Bend = [
  [315, 690],
  [440, 812],
];

function stance(leftArm: Bend, rightArm: Bend, leftLeg: Bend, rightLeg: Bend): Pose {
  return poseOf({
    nose: [500, 265],
    left_shoulder: [435, 370],
    right_shoulder: [565, 370],
    left_elbow: leftArm[0],
    right_elbow: mirrored(rightArm[0]),
    left_wrist: leftArm[1],
    right_wrist: mirrored(rightArm[1]),
    left_hip: [460, 585],
    right_hip: [540, 585],
    left_knee: leftLeg[0],
    right_knee: mirrored(rightLeg[0]),
    left_ankle: leftLeg[1],
    right_ankle: mirrored(rightLeg[1]),
  });
}

const AT_EASE = stance(HANGING, HANGING, UPRIGHT, UPRIGHT);
const STANCES = [
  stance(WAVING, AKIMBO, UPRIGHT, ASTRIDE),
  stance(CHEERING, CHEERING, ASTRIDE, ASTRIDE),
  stance(WAVING, WAVING, RAISED, UPRIGHT),
  stance(AKIMBO, AKIMBO, ASTRIDE, ASTRIDE),
  stance(HANGING, CHEERING, UPRIGHT, RAISED),
];

export function Standee({ badge }: { badge?: number }) {
  const isThere = badge !== undefined;
  return (
    <svg
      class={isThere ? "standee" : "standee standee-absent"}
      viewBox="230 100 540 880"
      preserveAspectRatio="xMidYMax"
      aria-hidden="true"
    >
      <PaperBody
        pose={(isThere && STANCES[badge % STANCES.length]) || AT_EASE}
        colour={isThere ? badgeColour(badge) : "var(--line)"}
      />
    </svg>
  );
}
