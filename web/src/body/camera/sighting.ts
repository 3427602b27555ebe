/** From the tracker's landmarks to a mirrored, steady skeleton of what is really in view. */

import { distance, mix, type Point } from "../../geometry/vector";
import { ARMS_AND_LEGS, JOINTS, type Joint, LIMBS, type Skeleton } from "../pose";

/** As shares of the picture's width and height. The tracker guesses at those that it cannot see. */
export interface Landmark {
  x: number;
  y: number;
  visibility: number;
}

/** MediaPipe's number for each of JOINTS. */
const LANDMARK_NUMBERS = [0, 11, 12, 13, 14, 15, 16, 23, 24, 25, 26, 27, 28];

/** It takes more for a joint to appear than to stay, so that a doubtful one does not blink. */
const TO_APPEAR = { visibility: 0.6, overhang: 0 };
const TO_STAY = { visibility: 0.35, overhang: 0.04 };

/** In picture heights a second. Jitter is slow and is smoothed hard; a real move is followed at once. */
const BRISK = 0.12;
const STILL_SECONDS = 0.25;

/** The skeleton is measured in picture heights, so the picture is `aspect` wide. */
export function sight(
  landmarks: readonly Landmark[],
  aspect: number,
  before: Skeleton,
  seconds: number,
): Skeleton {
  const skeleton: Skeleton = {};
  JOINTS.forEach((joint, index) => {
    const landmark = landmarks[LANDMARK_NUMBERS[index] ?? -1];
    const previous = before[joint];
    if (!landmark || !inView(landmark, previous ? TO_STAY : TO_APPEAR)) return;
    const mirrored: Point = [(1 - landmark.x) * aspect, landmark.y];
    skeleton[joint] = previous ? smoothed(previous, mirrored, seconds) : mirrored;
  });
  for (const limb of ARMS_AND_LEGS) dropLooseEnds(skeleton, LIMBS[limb]);
  return skeleton;
}

function inView({ x, y, visibility }: Landmark, needed: typeof TO_APPEAR): boolean {
  const fromCentre = Math.max(Math.abs(x - 0.5), Math.abs(y - 0.5));
  return visibility >= needed.visibility && fromCentre <= 0.5 + needed.overhang;
}

function smoothed(previous: Point, next: Point, seconds: number): Point {
  const speed = distance(previous, next) / seconds;
  const lag = STILL_SECONDS / (1 + (speed / BRISK) ** 2);
  return mix(previous, next, seconds / (seconds + lag));
}

/** A hand with no elbow would float beside the body. */
function dropLooseEnds(skeleton: Skeleton, [root, middle, end]: readonly [Joint, Joint, Joint]): void {
  if (!skeleton[root]) delete skeleton[middle];
  if (!skeleton[middle]) delete skeleton[end];
}
