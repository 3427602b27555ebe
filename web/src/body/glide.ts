/** Fills in the motion between frames that come unevenly, and up to twenty times a second. */

import { clamp, mix } from "../geometry/vector";
import type { Pose } from "./pose";

const SHORTEST_MS = 30;
/** A longer gap is a pause, and not the pace of the frames. */
const LONGEST_MS = 160;
/** A large audience gets as few as two frames a second. */
const LONGEST_THINNED_MS = 550;
/** A glide outlasts the usual gap a little, so that a late frame finds the body still moving. */
const SLACK = 1.25;

export interface Glide {
  from: Pose;
  to: Pose;
  startMs: number;
  /** The usual time between frames. */
  gapMs: number;
}

/** Heads for a new frame from wherever the body is shown now, so that it never jumps. */
export function glideTo(glide: Glide | null, to: Pose, nowMs: number, thinned = false): Glide {
  if (!glide) return { from: to, to, startMs: nowMs, gapMs: 70 };
  const gapMs = clamp(nowMs - glide.startMs, SHORTEST_MS, thinned ? LONGEST_THINNED_MS : LONGEST_MS);
  const weight = thinned ? 0.7 : 0.3;
  return {
    from: poseAt(glide, nowMs),
    to,
    startMs: nowMs,
    gapMs: glide.gapMs * (1 - weight) + gapMs * weight,
  };
}

/** Once the glide has ended this is the very frame that it headed for. */
export function poseAt({ from, to, startMs, gapMs }: Glide, nowMs: number): Pose {
  const share = Math.max(nowMs - startMs, 0) / (gapMs * SLACK);
  if (share >= 1 || from === to) return to;
  const joints = to.joints.map((end, index): [number, number] | null => {
    const start = from.joints[index];
    return end && [...(start ? mix(start, end, share) : end)];
  });
  return { ...to, joints };
}
