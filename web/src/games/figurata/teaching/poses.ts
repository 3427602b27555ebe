// The poses that the how-to strikes.
import { mirrored, type Pose, poseOf } from "../../../body/pose";
import type { Point } from "../../../geometry/vector";

/** A body with its feet together, from its left arm. */
function withArms(elbow: Point, wrist: Point): Pose {
  return poseOf({
    nose: [500, 265],
    left_shoulder: [435, 370],
    right_shoulder: [565, 370],
    left_elbow: elbow,
    right_elbow: mirrored(elbow),
    left_wrist: wrist,
    right_wrist: mirrored(wrist),
    left_hip: [460, 585],
    right_hip: [540, 585],
    left_knee: [463, 765],
    right_knee: [537, 765],
    left_ankle: [466, 940],
    right_ankle: [534, 940],
  });
}

export const AT_EASE = withArms([390, 497], [375, 636]);
export const GOAL = { figure: "fork-goal", pose: withArms([300, 370], [300, 230]) };
export const TWIG = { figure: "fork-twig", pose: withArms([340, 275], [241, 176]) };
export const LEVEL = { figure: "tee-level", pose: withArms([300, 370], [160, 370]) };
