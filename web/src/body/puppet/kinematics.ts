/** The puppet's body. It is kept as angles, so no move can change the length of a bone. */

import bones from "@package/sdk/body.json";
import {
  add,
  boundsOf,
  clamp,
  DOWN,
  distance,
  heading,
  mix,
  type Point,
  QUARTER_TURN,
  step,
  turnBetween,
  UP,
} from "../../geometry/vector";
import {
  ARMS_AND_LEGS,
  type ArmOrLeg,
  isArm,
  JOINTS,
  type Joint,
  LIMBS,
  type Skeleton,
  STAGE_SIDE,
} from "../pose";
import { limbLengths } from "../proportions";

/** Hands, shoes and the head reach this far past their joints. */
const MARGIN = 62;
/** A limb that is nearly straight is meant to be: the last hundredth of its reach is 16° of bend. */
const STRAIGHT = 0.985;
/** Keeps an elbow from flickering between its two sides. */
const RELUCTANCE = 0.2;

type Bend = 1 | -1;

interface LimbAngles {
  upper: number;
  lower: number;
  /** The way the player has bent the elbow or knee. Until they do, it bends as a person's would. */
  chosenBend?: Bend;
}

export interface Body {
  pelvis: Point;
  /** From the pelvis to the head. */
  spine: number;
  limbs: Record<ArmOrLeg, LimbAngles>;
}

export type Handle = "hips" | "nose" | (typeof LIMBS)[ArmOrLeg][1 | 2];
export type Places = Record<Joint | "hips", Point>;
export type Targets = Partial<Record<Handle, Point>>;

const straight = (angle: number): LimbAngles => ({ upper: angle, lower: angle });

/** The arms stand off the body, so that a finger can tell a hand from a hip. */
export const STANDING: Body = {
  pelvis: [STAGE_SIDE / 2, 565],
  spine: UP,
  limbs: {
    left_arm: straight(DOWN + 0.5),
    right_arm: straight(DOWN - 0.5),
    left_leg: straight(DOWN + 0.14),
    right_leg: straight(DOWN - 0.14),
  },
};

export function placesOf(body: Body): Places {
  const places = {
    hips: body.pelvis,
    nose: step(body.pelvis, body.spine, bones.spine + bones.neck),
  } as Places;
  for (const limb of ARMS_AND_LEGS) {
    const [root, middle, end] = LIMBS[limb];
    const [upper, lower] = limbLengths(isArm(limb));
    places[root] = rootOf(body, limb);
    places[middle] = step(places[root], body.limbs[limb].upper, upper);
    places[end] = step(places[middle], body.limbs[limb].lower, lower);
  }
  return places;
}

/** The body that has its joints in these places, or null if one is missing. */
export function bodyAt(skeleton: Skeleton): Body | null {
  if (!JOINTS.every((joint) => skeleton[joint])) return null;
  const places = skeleton as Required<Skeleton>;
  const pelvis = mix(places.left_hip, places.right_hip, 0.5);
  const limbs = { ...STANDING.limbs };
  for (const limb of ARMS_AND_LEGS) {
    const [root, middle, end] = LIMBS[limb];
    limbs[limb] = {
      upper: heading(places[root], places[middle]),
      lower: heading(places[middle], places[end]),
    };
  }
  return { pelvis, spine: heading(pelvis, places.nose), limbs };
}

/** Brings each held handle as near to its target as the bones allow. The head bends the body at the hips. */
export function pull(body: Body, targets: Targets): Body {
  const before = placesOf(body);
  const pelvis = targets.hips ?? body.pelvis;
  const spine = targets.nose ? heading(pelvis, targets.nose) : body.spine;
  const pulled: Body = { pelvis, spine, limbs: { ...body.limbs } };

  for (const limb of ARMS_AND_LEGS) {
    const [, middle, end] = LIMBS[limb];
    const carried = isArm(limb) ? turnLimb(body.limbs[limb], spine - body.spine) : body.limbs[limb];
    // Feet stay where they stand while the hips move, which makes a squat or a lunge one drag.
    const endTarget = targets[end] ?? (targets.hips && !isArm(limb) ? before[end] : undefined);
    const middleTarget = targets[middle];
    if (middleTarget) pulled.limbs[limb] = bendAt(pulled, limb, middleTarget, endTarget ?? before[end]);
    else pulled.limbs[limb] = endTarget ? reach(pulled, limb, carried, endTarget) : carried;
  }
  return keepOnStage(pulled);
}

/** Turns the whole body about its hips, clockwise. */
export function turn(body: Body, angle: number): Body {
  const limbs = { ...body.limbs };
  for (const limb of ARMS_AND_LEGS) limbs[limb] = turnLimb(limbs[limb], angle);
  return keepOnStage({ ...body, spine: body.spine + angle, limbs });
}

function turnLimb(angles: LimbAngles, angle: number): LimbAngles {
  return { ...angles, upper: angles.upper + angle, lower: angles.lower + angle };
}

const sideOf = (limb: ArmOrLeg): number => (limb.startsWith("left") ? -1 : 1);

function rootOf({ pelvis, spine }: Body, limb: ArmOrLeg): Point {
  const [height, width] = isArm(limb) ? [bones.spine, bones.shoulderWidth] : [0, bones.hipWidth];
  return step(step(pelvis, spine, height), spine + sideOf(limb) * QUARTER_TURN, width / 2);
}

/** Points the upper bone at one place, and from there the lower bone at another. */
function bendAt(body: Body, limb: ArmOrLeg, middle: Point, end: Point): LimbAngles {
  const root = rootOf(body, limb);
  const upper = heading(root, middle);
  const lower = heading(step(root, upper, limbLengths(isArm(limb))[0]), end);
  return { upper, lower, chosenBend: turnBetween(lower, upper) < 0 ? -1 : 1 };
}

/** Inverse kinematics for two bones, by the law of cosines. */
function reach(body: Body, limb: ArmOrLeg, angles: LimbAngles, target: Point): LimbAngles {
  const root = rootOf(body, limb);
  const [a, b] = limbLengths(isArm(limb));
  const direction = heading(root, target);
  const span = Math.max(distance(root, target), 1);
  if (span > (a + b) * STRAIGHT) return { ...angles, ...straight(direction) };

  const opening = Math.acos(clamp((a * a + span * span - b * b) / (2 * a * span), -1, 1));
  const upper = direction + opening * (angles.chosenBend ?? naturalBend(body, limb, angles, direction));
  return { ...angles, upper, lower: heading(step(root, upper, a), target) };
}

/** Elbows like to point outwards and down, knees outwards and up. */
function naturalBend(body: Body, limb: ArmOrLeg, angles: LimbAngles, direction: number): Bend {
  const liked = body.spine + sideOf(limb) * (QUARTER_TURN + (isArm(limb) ? 0.5 : -0.7));
  const present = Math.sin(angles.upper - angles.lower);
  return Math.sin(liked - direction) + RELUCTANCE * present < 0 ? -1 : 1;
}

function keepOnStage(body: Body): Body {
  const { left, top, right, bottom } = boundsOf(Object.values(placesOf(body)));
  const nudge = (low: number, high: number) =>
    Math.max(MARGIN - low, 0) - Math.max(high - STAGE_SIDE + MARGIN, 0);
  return { ...body, pelvis: add(body.pelvis, [nudge(left, right), nudge(top, bottom)]) };
}

/** A finger that leaves the stage pulls no further than its edge. */
export function withinStage([x, y]: Point): Point {
  return [clamp(x, MARGIN, STAGE_SIDE - MARGIN), clamp(y, MARGIN, STAGE_SIDE - MARGIN)];
}
