/** The wire form of a pose, which `sdk/pose.py` defines, and the same with its joints named. */

import { clamp, type Point } from "../geometry/vector";
import type { Limb, Pose } from "../net/protocol";

export type { Limb, Pose };

export const STAGE_SIDE = 1000;

/** The same point on the other side of the stage. */
export const mirrored = ([x, y]: Point): Point => [STAGE_SIDE - x, y];

export const JOINTS = [
  "nose",
  "left_shoulder",
  "right_shoulder",
  "left_elbow",
  "right_elbow",
  "left_wrist",
  "right_wrist",
  "left_hip",
  "right_hip",
  "left_knee",
  "right_knee",
  "left_ankle",
  "right_ankle",
] as const;

export type Joint = (typeof JOINTS)[number];

/** The joints that were seen. */
export type Skeleton = Partial<Record<Joint, Point>>;

/** Each arm and leg as its three joints, from the trunk outwards. */
export const LIMBS = {
  left_leg: ["left_hip", "left_knee", "left_ankle"],
  right_leg: ["right_hip", "right_knee", "right_ankle"],
  left_arm: ["left_shoulder", "left_elbow", "left_wrist"],
  right_arm: ["right_shoulder", "right_elbow", "right_wrist"],
} as const satisfies Partial<Record<Limb, readonly Joint[]>>;

export type ArmOrLeg = keyof typeof LIMBS;
export const ARMS_AND_LEGS = Object.keys(LIMBS) as ArmOrLeg[];
export const isArm = (limb: ArmOrLeg): boolean => limb.endsWith("arm");

/** What a camera sends while its presenter is out of the picture. */
export const NOBODY_SEEN: Pose = { joints: JOINTS.map(() => null), faded: [] };

export const showsSomebody = (pose: Pose): boolean => pose.joints.some(Boolean);

export function skeletonOf(pose: Pose): Skeleton {
  const skeleton: Skeleton = {};
  JOINTS.forEach((joint, index) => {
    const point = pose.joints[index];
    if (point) skeleton[joint] = point;
  });
  return skeleton;
}

/** The server takes whole numbers on the stage, and drops any other frame. */
export function poseOf(skeleton: Skeleton, faded: readonly Limb[] = []): Pose {
  const onStage = (value: number) => clamp(Math.round(value), 0, STAGE_SIDE);
  const joints = JOINTS.map((joint): [number, number] | null => {
    const point = skeleton[joint];
    return point ? [onStage(point[0]), onStage(point[1])] : null;
  });
  return { joints, faded: [...faded] };
}
