/** Fingers on the puppet: each drags one handle, and a tap fades the part that it lands on. */

import { add, distance, type Point, subtract } from "../../geometry/vector";
import { ARMS_AND_LEGS, LIMBS, type Limb, type Pose, poseOf } from "../pose";
import { type Body, type Handle, placesOf, pull, STANDING, type Targets, withinStage } from "./kinematics";

/** In stage units, of which a small phone has three to the pixel. */
const GRAB_RADIUS = 170;
const TAP_RADIUS = 18;
const TAP_MS = 350;
/** Hands and feet are what people reach for, so they win from a little further off. */
const TIP_ADVANTAGE = 0.75;

export interface HandleInfo {
  handle: Handle;
  part: Limb;
  tip: boolean;
}

export const HANDLES: readonly HandleInfo[] = [
  { handle: "nose", part: "trunk", tip: true },
  { handle: "hips", part: "trunk", tip: false },
  ...ARMS_AND_LEGS.flatMap((part) => [
    { handle: LIMBS[part][2], part, tip: true },
    { handle: LIMBS[part][1], part, tip: false },
  ]),
];

interface Grip extends HandleInfo {
  finger: number;
  landedAt: Point;
  landedMs: number;
  /** From the finger to the handle, kept so that nothing jumps when grabbed. */
  offset: Point;
  /** Null until the finger has moved too far for a tap. */
  target: Point | null;
}

export interface Posing {
  body: Body;
  faded: readonly Limb[];
  grips: readonly Grip[];
  /** The body when a finger last landed or lifted. Drags start from it, so going back undoes them. */
  settled: Body;
}

export const AT_REST: Posing = resting(STANDING, []);

export function isAtRest({ joints, faded }: Pose): boolean {
  return !faded?.length && JSON.stringify(joints) === JSON.stringify(poseOf(placesOf(STANDING)).joints);
}

export function resting(body: Body, faded: readonly Limb[]): Posing {
  return { body, faded, grips: [], settled: body };
}

export function press(posing: Posing, finger: number, at: Point, nowMs: number): Posing {
  const places = placesOf(posing.body);
  const others = posing.grips.filter((grip) => grip.finger !== finger);
  const remoteness = ({ handle, tip }: HandleInfo) =>
    distance(places[handle], at) * (tip ? TIP_ADVANTAGE : 1);
  const [nearest] = HANDLES.filter(({ handle }) => distance(places[handle], at) <= GRAB_RADIUS)
    .filter(({ handle }) => !others.some((grip) => grip.handle === handle))
    .sort((a, b) => remoteness(a) - remoteness(b));
  if (!nearest) return posing;
  const offset = subtract(places[nearest.handle], at);
  const grip = { ...nearest, finger, landedAt: at, landedMs: nowMs, offset, target: null };
  return { ...posing, settled: posing.body, grips: [...others, grip] };
}

export function drag(posing: Posing, finger: number, at: Point): Posing {
  const held = posing.grips.find((grip) => grip.finger === finger);
  if (!held || (!held.target && distance(held.landedAt, at) < TAP_RADIUS)) return posing;
  const moved = { ...held, target: withinStage(add(at, held.offset)) };
  const grips = posing.grips.map((grip) => (grip === held ? moved : grip));
  const targets: Targets = {};
  // A finger that rests on a handle pins it.
  for (const grip of grips) targets[grip.handle] = grip.target ?? add(grip.landedAt, grip.offset);
  return { ...posing, grips, body: pull(posing.settled, targets) };
}

export function lift(posing: Posing, finger: number, nowMs: number): Posing {
  const held = posing.grips.find((grip) => grip.finger === finger);
  const tapped = held && !held.target && nowMs - held.landedMs <= TAP_MS;
  return letGo(tapped ? toggleFade(posing, held.part) : posing, finger);
}

/** Ends a finger's drag where it is, with no tap: the browser has taken the finger away. */
export function letGo(posing: Posing, finger: number): Posing {
  const grips = posing.grips.filter((grip) => grip.finger !== finger);
  return grips.length === posing.grips.length ? posing : { ...posing, settled: posing.body, grips };
}

export function toggleFade(posing: Posing, part: Limb): Posing {
  const { faded } = posing;
  return {
    ...posing,
    faded: faded.includes(part) ? faded.filter((other) => other !== part) : [...faded, part],
  };
}

/** Moves a handle by a step, for the keyboard. */
export function nudge(posing: Posing, handle: Handle, by: Point): Posing {
  const target = withinStage(add(placesOf(posing.body)[handle], by));
  return withBody(posing, pull(posing.body, { [handle]: target }));
}

export function withBody(posing: Posing, body: Body): Posing {
  return { ...posing, body, settled: body, grips: [] };
}
