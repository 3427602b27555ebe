import { expect, test } from "vitest";
import { cutHead, cutLimb, cutTrunk, paperSize } from "./cutout";
import { ARMS_AND_LEGS, JOINTS, poseOf } from "./pose";
import { placesOf, STANDING } from "./puppet/kinematics";

const standing = placesOf(STANDING);
const only = (keep) => Object.fromEntries(JOINTS.filter(keep).map((joint) => [joint, standing[joint]]));

test("an upper body has a trunk and arms, and no legs are invented", () => {
  const upper = only((joint) => !/hip|knee|ankle/.test(joint));
  expect(ARMS_AND_LEGS.filter((limb) => cutLimb(upper, limb, 1))).toEqual(["left_arm", "right_arm"]);
  expect(cutTrunk(upper, 1)).not.toBe("");
});

test("an arm whose wrist is unseen ends at the elbow, with no hand", () => {
  const skeleton = only((joint) => joint !== "left_wrist");
  expect(cutLimb(skeleton, "left_arm", 1).tip).toBe("");
  expect(cutLimb(skeleton, "right_arm", 1).tip).not.toBe("");
});

test("whatever joints a frame has, even all in one spot, every outline is made of numbers", () => {
  for (let mask = 0; mask < 2 ** JOINTS.length; mask += 13) {
    const some = only((_, index) => mask & (1 << index));
    const heaped = Object.fromEntries(Object.keys(some).map((joint) => [joint, [7, 7]]));
    for (const skeleton of [some, heaped]) {
      const size = paperSize(skeleton);
      const head = cutHead(skeleton, size);
      const limbs = ARMS_AND_LEGS.map((limb) => Object.values(cutLimb(skeleton, limb, size) ?? {}));
      expect(String([cutTrunk(skeleton, size), Object.values(head ?? {}), limbs])).not.toMatch(
        /NaN|Infinity/,
      );
    }
  }
});

test("a pose goes out as whole numbers on the stage", () => {
  const { joints } = poseOf({ nose: [-3.2, 500.6], right_ankle: [1004, 2] });
  expect(joints).toEqual([[0, 501], ...Array(11).fill(null), [1000, 2]]);
});
