/** Judges whether the camera has a good view of the presenter, and for how long it has had one. */

import bones from "@package/sdk/body.json";
import { distance, mix, type Point } from "../../geometry/vector";
import type { Skeleton } from "../pose";
import { bodySize } from "../proportions";

export type Problem = "too_dark" | "nobody" | "too_close" | "off_centre";

/** Long enough that somebody who is still walking backwards is not taken for seated. */
const STEADY_SECONDS = 2;
/** A verdict has to last this long before it is shown, so that the advice does not flicker. */
const DOUBT_SECONDS = 0.4;
/** Mean brightness, from 0 to 1. The tracker copes with a dim room, so a body in view lowers the bar. */
const DARK = { withBody: 0.05, withNobody: 0.16 };
/**
 * Legs may be out of view, but the elbows need room. It is judged by the shoulders' share of the picture's
 * width, because the tracker squeezes arms that do not fit into the picture.
 */
const WIDEST_SHOULDERS = 0.28;

export interface Scene {
  /** In picture heights. */
  skeleton: Skeleton;
  aspect: number;
  brightness: number;
}

export function problemWith({ skeleton, aspect, brightness }: Scene): Problem | null {
  const size = bodySize(skeleton);
  if (brightness < (size ? DARK.withBody : DARK.withNobody)) return "too_dark";
  // A face with no shoulders fills the picture.
  if (!size) return skeleton.nose ? "too_close" : "nobody";
  const { left_shoulder: left, right_shoulder: right } = skeleton;
  if (left && right && distance(left, right) > WIDEST_SHOULDERS * aspect) return "too_close";
  const collar = collarOf(skeleton);
  if (!collar || Math.min(collar[0], aspect - collar[0]) < bones.upperArm * size) return "off_centre";
  return skeleton.nose && skeleton.nose[1] > bones.headRadius * size ? null : "too_close";
}

export interface Framing {
  problem: Problem | null;
  /** From 0 to 1, at which the presenter is framed. */
  steadiness: number;
  /** How long the scene has disagreed with `problem`. */
  doubtSeconds: number;
  /** Where the presenter came to a stop. */
  spot: { collar: Point; size: number } | null;
}

export const UNFRAMED: Framing = { problem: "nobody", steadiness: 0, doubtSeconds: 0, spot: null };

export function reframe(framing: Framing, scene: Scene, seconds: number): Framing {
  const problem = problemWith(scene);
  const doubtSeconds = framing.doubtSeconds + seconds;
  if (problem !== framing.problem && doubtSeconds < DOUBT_SECONDS) return { ...framing, doubtSeconds };

  const collar = collarOf(scene.skeleton);
  const size = bodySize(scene.skeleton);
  if (problem || !collar || !size) return { ...UNFRAMED, problem };
  const { spot } = framing;
  const stayed =
    spot && distance(spot.collar, collar) < bones.neck * size && Math.abs(Math.log(size / spot.size)) < 0.18;
  if (!stayed) return { ...UNFRAMED, problem, spot: { collar, size } };
  const steadiness = Math.min(framing.steadiness + seconds / STEADY_SECONDS, 1);
  return { problem, steadiness, doubtSeconds: 0, spot };
}

export function collarOf({ left_shoulder, right_shoulder }: Skeleton): Point | null {
  return left_shoulder && right_shoulder ? mix(left_shoulder, right_shoulder, 0.5) : null;
}
