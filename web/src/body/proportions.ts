/** How large a body is, in puppets: 1 is the size that `sdk/body.json` describes. */

import bones from "@package/sdk/body.json";
import { distance } from "../geometry/vector";
import { ARMS_AND_LEGS, isArm, type Joint, LIMBS, type Skeleton } from "./pose";

/** People are broader than the puppet for their height. */
const HUMAN_SHOULDER_WIDTH = bones.shoulderWidth * 1.15;

type Bone = readonly [from: Joint, to: Joint, length: number];

const BONES: readonly Bone[] = [
  ["left_shoulder", "right_shoulder", HUMAN_SHOULDER_WIDTH],
  ["left_shoulder", "left_hip", bones.spine],
  ["right_shoulder", "right_hip", bones.spine],
  ...ARMS_AND_LEGS.flatMap((limb): Bone[] => {
    const [root, middle, end] = LIMBS[limb];
    const [upper, lower] = limbLengths(isArm(limb));
    return [
      [root, middle, upper],
      [middle, end, lower],
    ];
  }),
];

export function limbLengths(arm: boolean): readonly [upper: number, lower: number] {
  return arm ? [bones.upperArm, bones.forearm] : [bones.thigh, bones.shin];
}

/**
 * A bone that points at the camera looks short, and a badly tracked one may look long. So this takes a
 * bone from among the longer ones, but not the longest. Null when no bone is seen.
 */
export function bodySize(skeleton: Skeleton): number | null {
  const sizes = BONES.flatMap(([from, to, length]) => {
    const [a, b] = [skeleton[from], skeleton[to]];
    return a && b ? [distance(a, b) / length] : [];
  }).sort((a, b) => b - a);
  return sizes[Math.floor(sizes.length / 4)] ?? null;
}
